import { type Names, nameIn } from '@tunlo/contracts/languages';
import type { Phrase } from '@tunlo/units/phrase';
import { PHRASES_NAMESPACE, type Translate, wordPhrase } from '@tunlo/words/word-phrase';
import i18next from 'i18next';
import { useTranslation } from 'react-i18next';

/** Puts a phrase from a server or a parser into the reader's language. */
export function usePhrase(): (phrase: Phrase) => string {
  const { t } = useTranslation(PHRASES_NAMESPACE);
  return (phrase: Phrase): string => wordPhrase(t as unknown as Translate, phrase);
}

/** For a phrase that is seldom shown, whose words no screen should wait for. */
export async function sayPhrase(phrase: Phrase): Promise<string> {
  await i18next.loadNamespaces(PHRASES_NAMESPACE);
  return wordPhrase(i18next.t as unknown as Translate, phrase);
}

/** Picks a product's name in the reader's language. */
export function useName(): (names: Names) => string {
  const { i18n } = useTranslation();
  return (names: Names): string => nameIn(names, i18n.language);
}
