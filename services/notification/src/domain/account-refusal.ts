import { type Phrase, phrase } from '@tunlo/units/phrase';
import { addMs, type Instant, MINUTE_MS, msBetween, SECOND_MS } from '@tunlo/units/time';

/** Why a provider refuses our account. `termiiOther` is a refusal whose wording we do not know. */
export type RefusalCause =
  'termiiKey' | 'termiiWallet' | 'termiiSender' | 'termiiRoute' | 'termiiOther' | 'smtpLogin' | 'smtpSender';

/** What is wrong and how to mend it, within one SMS. */
export function remedyFor(cause: RefusalCause): Phrase {
  return phrase(`notification.alert.${cause}`);
}

const SOONEST_PROBE_MS = 4 * SECOND_MS;
const LATEST_PROBE_MS = MINUTE_MS;

/** The longer a refusal lasts the less often it is tried, since a mail server locks out a login that keeps failing. */
export function nextProbeAt(since: Instant, now: Instant): Instant {
  return addMs(now, Math.min(LATEST_PROBE_MS, Math.max(SOONEST_PROBE_MS, msBetween(since, now) / 10)));
}

/** One that is refused in words we do not know, again and again while others go, is itself at fault. */
export function isMessageAtFault(cause: RefusalCause, recoveriesSeen: number): boolean {
  return cause === 'termiiOther' && recoveriesSeen >= 2;
}
