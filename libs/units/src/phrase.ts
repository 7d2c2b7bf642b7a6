export type PhraseParams = Record<string, string | number>;

/**
 * Something to tell a person, before it is put into their language. The code is `<owner>.<name>` and
 * never changes, since phrases are stored and other programs act on them.
 */
export type Phrase = { code: string; params?: PhraseParams };

export function phrase(code: string, params?: PhraseParams): Phrase {
  return params ? { code, params } : { code };
}
