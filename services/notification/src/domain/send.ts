import type { Language } from '@tunlo/contracts/languages';
import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Phrase } from '@tunlo/units/phrase';
import { DAY_MS, type Instant, MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import type { News } from './news.ts';
import type { WalkInOffer, WalkInReceipt } from './walk-in-texts.ts';

/** What to send. It is worded only as it leaves, so a secret in it stays sealed until then. */
export type Content =
  | ({ kind: 'news' } & Pick<News, 'message' | 'detail' | 'link'>)
  | { kind: 'code'; phone: string; purpose: 'proof' | 'recovery'; sealedCode: string; language: Language }
  | ({ kind: 'walkInOffer' } & WalkInOffer)
  | ({ kind: 'walkInReceipt' } & WalkInReceipt)
  | { kind: 'reset'; email: string; sealedPath: string; language: Language }
  | { kind: 'alert'; alert: Phrase }
  | { kind: 'contact'; name: string; email: string; subject: string; message: string };

export type Send = {
  channel: Channel;
  /** Whom it is for or about. Erasing them removes it. */
  userId: string | null;
  content: Content;
  /** It is not worth sending after this. */
  expiresAt: Instant;
};

/** Older news still reaches the inbox, but is not worth an SMS or an e-mail. */
export const NEWS_LIFE_MS = DAY_MS;

const FIRST_RETRY_MS = 2 * SECOND_MS;
const LONGEST_RETRY_MS = 10 * MINUTE_MS;

export function retryDelayMs(attempts: number): number {
  return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (attempts - 1));
}

/** Someone is looking at a screen until it arrives. */
export function isAwaited({ kind }: Content): boolean {
  return kind === 'code' || kind === 'reset' || kind === 'walkInOffer';
}
