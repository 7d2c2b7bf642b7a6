import { type Phrase, type PhraseParams, phrase } from './phrase.ts';

export type Rejected = { ok: false; problem: Phrase };

/** What reading a person's typing gives: the value, or why there is none. */
export type Parsed<T> = { ok: true; value: T } | Rejected;

export function accept<T>(value: T): Parsed<T> {
  return { ok: true, value };
}

export function reject(code: string, params?: PhraseParams): Rejected {
  return { ok: false, problem: phrase(code, params) };
}
