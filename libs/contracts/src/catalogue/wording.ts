import { isTranslation, nameIn } from '../languages.ts';
import type { Product } from './product.ts';

export type Wording = { name: string; description: string; exemptions: string[] };

/** A product's words in a language. Each is the English where it has not been translated. */
export function wordingIn(product: Product, language: string): Wording {
  const translated = isTranslation(language) ? product.translations?.[language] : undefined;
  return {
    name: nameIn(product.names, language),
    description: translated?.description ?? product.description,
    exemptions: translated?.exemptions ?? product.exemptions,
  };
}
