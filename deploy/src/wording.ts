import { Refusal } from '@tunlo/contracts/refusal';
import { messageOf } from '@tunlo/local-servers/message-of';
import type { Phrase } from '@tunlo/units/phrase';
import { say } from '@tunlo/words/say';

export function inEnglish(phrase: Phrase): string {
  return say(phrase, 'en');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** An error as a person should read it: a service's refusal is a code until it is put into words. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return messageOf(error);
  const phrases = [error.reason, ...Object.values(error.fields ?? {}).flat()];
  return [...new Set(phrases.map(inEnglish))].join(' ');
}
