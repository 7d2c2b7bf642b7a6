import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { sumOf } from '@tunlo/units/money';
import type { Instant } from '@tunlo/units/time';
import type { Due } from './due.ts';
import { entry } from './ledger.ts';
import { isRecordable, type Payout } from './payout.ts';
import { isShort, type ShortfallRules } from './short-load.ts';

/** A load that the operator has released is held again only for a larger shortfall than they wrote off. */
export function isHeldOnceCorrected(
  before: (Load & { held: boolean }) | null,
  after: Load,
  rules: ShortfallRules,
): boolean {
  return isShort(after, rules) && (!before || before.held || after.shortfallKobo > before.shortfallKobo);
}

/** Undoes as much of a sale's `receipt`, or of its `shortfall`, as belongs in the other. */
export function shiftShortfall(sale: Sale, revision: number, riseKobo: number, now: Instant): LedgerEntry {
  const sides =
    riseKobo > 0
      ? ({ debit: 'shortfalls', credit: 'goodsReceived' } as const)
      : ({ debit: 'goodsReceived', credit: 'shortfalls' } as const);
  const posting = { kind: 'reversal', ...sides, amountKobo: Math.abs(riseKobo) } as const;
  return entry(`${sale.binId}:corrected:${revision}`, now, sale, posting);
}

/** What has been kept back from the agent for good, out of these dues of one load. */
export function withheldFromAgentKobo(dues: readonly Due[]): number {
  return sumOf(
    dues.filter(({ kind }) => kind !== 'sale'),
    (due) => due.withheldKobo - (due.chargedKobo ?? 0) + (due.status === 'cancelled' ? due.amountKobo : 0),
  );
}

export type BankDetails = Pick<Payout, 'bankReference' | 'feeKobo'>;

const hasDetails = (payout: Payout, { bankReference, feeKobo }: BankDetails): boolean =>
  payout.bankReference === bankReference && payout.feeKobo === feeKobo;

/** Null where the payout has these details already. A wrong fee is reversed whole, and the right one booked. */
export function correctBankDetails(
  payout: Payout,
  was: BankDetails,
  details: BankDetails,
  now: Instant,
): { payout: Payout; entries: LedgerEntry[] } | null {
  if (!isRecordable(payout)) throw refuse('cannotRecord');
  if (payout.status !== 'paid') throw refuse('payoutNotPaid');
  if (hasDetails(payout, details)) return null;
  if (!hasDetails(payout, was)) throw refuse('payoutCorrected');
  const corrections = (payout.corrections ?? 0) + 1;
  const id = `${payout.id}:fee:corrected:${corrections}`;
  const subject = { payeeId: payout.payeeId, reference: payout.id };
  const entries = [
    entry(`${id}:from`, now, subject, {
      kind: 'reversal',
      debit: 'float',
      credit: 'providerFees',
      amountKobo: payout.feeKobo,
    }),
    entry(`${id}:to`, now, subject, {
      kind: 'fee',
      debit: 'providerFees',
      credit: 'float',
      amountKobo: details.feeKobo,
    }),
  ];
  return {
    payout: { ...payout, ...details, corrections },
    entries: details.feeKobo === payout.feeKobo ? [] : entries,
  };
}
