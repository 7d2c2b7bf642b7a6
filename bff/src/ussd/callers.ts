import type { Language } from '@tunlo/contracts/languages';
import type { Identified } from '@tunlo/contracts/ussd';
import { MINUTE_MS } from '@tunlo/units/time';
import { LRUCache } from 'lru-cache';
import type { Services } from '../services.ts';

const CALLS_REMEMBERED = 10_000;

export type Call = { sessionId: string; phone: string };

/** The two settle apart, since a walk-in's language is cart's to tell. */
export type OnTheLine = { identified: Promise<Identified>; language: Promise<Language> };

/** Who is on a call. An answer serves that call's next steps for a minute, and a failure serves none. */
export function knowCallers({ auth, cart }: Services, secret: string): (call: Call) => OnTheLine {
  const known = new LRUCache<string, OnTheLine>({ max: CALLS_REMEMBERED, ttl: MINUTE_MS });

  async function languageOf({ dialler, language }: Identified): Promise<Language> {
    return language ?? (dialler && (await cart.ussdLanguage({ dialler }))) ?? 'en';
  }

  return ({ sessionId, phone }: Call): OnTheLine => {
    const key = `${phone}:${sessionId}`;
    const earlier = known.get(key);
    if (earlier) return earlier;
    const identified = auth.identifyDialler({ secret, phone });
    const caller = { identified, language: identified.then(languageOf) };
    known.set(key, caller);
    caller.language.catch(() => known.delete(key));
    return caller;
  };
}
