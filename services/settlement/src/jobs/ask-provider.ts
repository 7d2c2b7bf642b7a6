import { ENDED_BY_ANSWER, noteOutage } from '../commands/note-outages.ts';
import type { Context } from '../context.ts';
import type { OutageKind } from '../domain/outage.ts';
import type { Payout } from '../domain/payout.ts';
import {
  answerOrFailure,
  CallPaused,
  type Gateway,
  KeyRefused,
  ProviderUnavailable,
  type SendResult,
} from '../providers/provider.ts';
import { type Account, holderOf } from '../store/accounts.ts';

/** `notSent` met a rate limit before any transfer could be made. `waitMs` is for as long as a limit lasts. */
export type Finding =
  | Exclude<SendResult, { result: 'taken' }>
  | { result: 'badKey' }
  | { result: 'notSent'; waitMs: number }
  | { result: 'unknown'; waitMs?: number };

/** `asked` is the payout as it stood before the provider was asked. */
export type Check = { asked: Payout; finding: Finding };

/** Sends a payout if the provider lacks it, always under the same reference, and believes only the provider's record. */
async function findOrSend(
  { sealer, log }: Context,
  gateway: Gateway,
  payout: Payout,
  account: Account | undefined,
): Promise<Finding> {
  const { id: reference, amountKobo } = payout;
  const mayExist = payout.checks > 0 || payout.status === 'pending';
  const earlier = mayExist ? await gateway.find(reference) : null;
  if (earlier) return { result: 'found', transfer: earlier };
  if (payout.status === 'pending') return { result: 'unknown' };

  const to = account && {
    ...holderOf(sealer, account),
    bankCode: account.bankCode,
  };
  const sent: SendResult | ProviderUnavailable = to
    ? await answerOrFailure(gateway.send({ reference, amountKobo, to }), log)
    : { result: 'badAccount' };
  if (sent instanceof KeyRefused) return { result: 'badKey' };
  if (sent instanceof CallPaused) return { result: 'notSent', waitMs: sent.forMs };
  const told = sent instanceof ProviderUnavailable || sent.result === 'taken' ? null : sent;
  if (told?.result === 'found') return told;
  // Even a refusal may hide a transfer that was made before a crash or a restore.
  const transfer = await gateway.find(reference);
  return transfer ? { result: 'found', transfer } : (told ?? { result: 'unknown' });
}

export async function askAbout(
  context: Context,
  gateway: Gateway,
  payout: Payout,
  account: Account | undefined,
): Promise<Finding> {
  const finding = await answerOrFailure(findOrSend(context, gateway, payout, account), context.log);
  if (finding instanceof KeyRefused) return { result: 'badKey' };
  if (finding instanceof CallPaused) return { result: 'unknown', waitMs: finding.forMs };
  return finding instanceof ProviderUnavailable ? { result: 'unknown' } : finding;
}

function outageMet({ asked, finding }: Check): OutageKind | null {
  const { result } = finding;
  if (result === 'found') return finding.transfer.needsCode && asked.status === 'sending' ? 'otp' : null;
  return result === 'badKey' || result === 'noTransfers' || result === 'lowBalance' ? result : null;
}

function outagesEnded({ asked, finding }: Check): readonly OutageKind[] {
  if (finding.result !== 'found') return [];
  if (asked.status !== 'sending' || finding.transfer.needsCode) return ENDED_BY_ANSWER;
  // A small payout may pass where a large one cannot, so only one that had to wait shows a top-up.
  return [...ENDED_BY_ANSWER, 'noTransfers', 'otp', ...(asked.reason ? (['lowBalance'] as const) : [])];
}

/** Endings come first, so a top-up that runs out within one round of checks is a new outage. */
export async function noteOutagesIn(context: Context, checks: readonly Check[]): Promise<void> {
  const ended = new Set(checks.flatMap(outagesEnded));
  if (ended.size > 0) await context.store.outages.end([...ended]);
  for (const [kind, { amountKobo }] of new Map(checks.map((check) => [outageMet(check), check.asked])))
    if (kind) await noteOutage(context, kind, { amountKobo });
}
