import type { RefusalCause } from '../domain/account-refusal.ts';
import { AccountRefused, Undeliverable } from './errors.ts';

/** Termii gives several causes one status, so its wording decides, loosely read. */
const WORDINGS: [RegExp, RefusalCause][] = [
  [/balance|insufficient|wallet/i, 'termiiWallet'],
  [/sender/i, 'termiiSender'],
  [/route|dnd|channel|country/i, 'termiiRoute'],
  [/api.?key|unauthori[sz]ed|unauthenticated/i, 'termiiKey'],
];
const STATUSES: Record<number, RefusalCause> = { 401: 'termiiKey', 402: 'termiiWallet' };
const BLAMES_RECIPIENT = /phone|number|recipient|destination/i;

/**
 * The meaning of a reply that is no acceptance. Unless it blames the recipient it is taken to be about our account,
 * since that keeps the message. A reply may quote the request, with its key and any code, so none is passed on.
 */
export function readTermiiError(status: number, reply: string): Error {
  if (status === 429 || status >= 500) return new Error(`Termii answered ${status}`);
  const message = /"message"\s*:\s*"([^"]*)/.exec(reply)?.[1] ?? '';
  const cause = STATUSES[status] ?? WORDINGS.find(([wording]) => wording.test(message))?.[1];
  if (!cause && BLAMES_RECIPIENT.test(message))
    return new Undeliverable(`Termii answered ${status} and refused the number`);
  return new AccountRefused(cause ?? 'termiiOther');
}
