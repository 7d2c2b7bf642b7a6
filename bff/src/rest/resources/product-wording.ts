import { isDeepStrictEqual } from 'node:util';
import type { ProductEdit } from '@tunlo/contracts/catalogue/api';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { type Wording, wordingIn } from '@tunlo/contracts/catalogue/wording';
import { type Language, languages } from '@tunlo/contracts/languages';

/**
 * The edit that a program means by the words that it sends. Words that it could have read from us, in any language,
 * are only being sent back. Others are in the language of the request.
 */
export function wordingEdit(product: Product, sent: Partial<Wording>, language: Language): ProductEdit {
  function changed<Field extends keyof Wording>(field: Field): Partial<Wording>[Field] | undefined {
    const isSentBack = (read: Language): boolean =>
      isDeepStrictEqual(wordingIn(product, read)[field], sent[field]);
    return languages.some(isSentBack) ? undefined : sent[field];
  }
  const names = { [language]: changed('name') };
  const details = { description: changed('description'), exemptions: changed('exemptions') };
  return language === 'en' ? { names, ...details } : { names, translations: { [language]: details } };
}
