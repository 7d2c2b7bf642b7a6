import { PHRASES_NAMESPACE } from '@tunlo/words/word-phrase';
import type { ResourceKey } from 'i18next';

// English common text is in the first download: the pages that report a failed download need it.
const files = import.meta.glob<ResourceKey>(['./*/{screens,phrases}/*.json', '!./en/screens/common.json'], {
  base: '../../../libs/words/locales',
  import: 'default',
});

/** Each service's phrases are one file, and together they are one namespace. */
async function readPhrases(language: string): Promise<ResourceKey> {
  const folder = `./${language}/phrases/`;
  const owners = Object.entries(files)
    .filter(([path]) => path.startsWith(folder))
    .map(async ([path, load]) => [path.slice(folder.length, -'.json'.length), await load()]);
  return Object.fromEntries(await Promise.all(owners));
}

export async function readNamespace(language: string, namespace: string): Promise<ResourceKey> {
  if (namespace === PHRASES_NAMESPACE) return readPhrases(language);
  return (await files[`./${language}/screens/${namespace}.json`]?.()) ?? {};
}
