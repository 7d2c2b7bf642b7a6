import { isLanguage, type Language } from '@tunlo/contracts/languages';
import { PHRASES_NAMESPACE, STAFF_NAMESPACE } from '@tunlo/words/word-phrase';
import type { ResourceKey } from 'i18next';
import { files as english } from './word-lists/en.ts';

type Files = Record<string, () => Promise<ResourceKey>>;

/** The names of a language's files weigh half a kilobyte, so only its readers fetch them. */
const lists: Record<Language, () => Promise<{ files: Files }>> = {
  en: async () => ({ files: english }),
  pcm: () => import('./word-lists/pcm.ts'),
  ha: () => import('./word-lists/ha.ts'),
  yo: () => import('./word-lists/yo.ts'),
  ig: () => import('./word-lists/ig.ts'),
};

/** Each service's phrases are one file, and together they are one namespace. */
async function readPhrases(files: Files): Promise<ResourceKey> {
  const folder = './phrases/';
  const owners = Object.entries(files)
    .filter(([path]) => path.startsWith(folder))
    .map(async ([path, load]) => [path.slice(folder.length, -'.json'.length), await load()]);
  return Object.fromEntries(await Promise.all(owners));
}

export async function readNamespace(language: string, namespace: string): Promise<ResourceKey> {
  if (!isLanguage(language)) return {};
  if (namespace === STAFF_NAMESPACE) return (await import('@tunlo/words/staff-phrases')).staffPhrases;
  const { files } = await lists[language]();
  if (namespace === PHRASES_NAMESPACE) return readPhrases(files);
  return (await files[`./screens/${namespace}.json`]?.()) ?? {};
}
