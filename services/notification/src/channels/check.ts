import type { ChannelCheck } from '@tunlo/contracts/notification/views';
import { type Phrase, type PhraseParams, phrase } from '@tunlo/units/phrase';
import { remedyFor } from '../domain/account-refusal.ts';
import { AccountRefused } from './errors.ts';

export function finding(name: string, params?: PhraseParams): Phrase {
  return phrase(`notification.check.${name}`, params);
}

/** Asks something of a provider, and reports what it found or why it failed. */
export async function check(name: string, ask: () => Promise<Phrase>): Promise<ChannelCheck> {
  try {
    return { name, ok: true, finding: await ask() };
  } catch (error) {
    const failure =
      error instanceof AccountRefused
        ? remedyFor(error.reason)
        : finding('failed', { cause: error instanceof Error ? error.message : String(error) });
    return { name, ok: false, finding: failure };
  }
}
