import type { Sale } from '@tunlo/contracts/cart/sale';
import type { Discharged } from '@tunlo/contracts/settlement/events';
import type { LedgerEntry, SaleStage } from '@tunlo/contracts/settlement/reports';
import { sumOf } from '@tunlo/units/money';
import { type Phrase, type PhraseParams, phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import { balanceKobo } from './ledger.ts';
import { isLive, type Payout, type PayoutOutcome, statusAfter } from './payout.ts';

export type CartSale = {
  sale: Sale;
  status: SaleStage | 'delivered';
  changedAt?: Instant;
  shortfallKobo?: number;
  disputed?: { awardedKobo: number; chargedKobo: number } & Partial<Discharged>;
};

/** A transfer as the provider has it. It has no outcome while it is under way. */
export type Transfer = {
  reference: string;
  amountKobo: number;
  outcome: PayoutOutcome | null;
  needsCode: boolean;
};

export const difference = (name: string, params: PhraseParams): Phrase =>
  phrase(`settlement.difference.${name}`, params);

type Expected = [kinds: LedgerEntry['kind'][], amountKobo: number];

/** Worked out from the cart's sale alone, so that a fault in booking cannot hide itself. */
function expectedEntries(sale: Sale, stage: SaleStage): Expected[] {
  const closed = stage !== 'sold';
  return [
    [['sale'], sale.totalKobo],
    [['receipt', 'shortfall'], stage === 'received' ? sale.totalKobo : 0],
    [['void'], stage === 'voided' ? sale.totalKobo : 0],
    [['profit'], closed ? sale.profitKobo : 0],
    [['cashAdvance'], closed && sale.payment.method === 'cash' ? sale.totalKobo : 0],
  ];
}

/** What happened after `cutoff` may still be on its way to the books. */
export function compareSale(
  { sale, status, changedAt = sale.soldAt, shortfallKobo, disputed }: CartSale,
  stage: SaleStage | undefined,
  entries: readonly LedgerEntry[],
  cutoff: Instant,
): Phrase[] {
  const saleNumber = sale.number;
  if (!stage) {
    return sale.soldAt > cutoff
      ? []
      : [difference('saleNotInLedger', { saleNumber, amountKobo: sale.totalKobo })];
  }
  // The books may also be ahead: the cart's page was read a moment ago.
  if ((status === 'received' || status === 'voided') && stage !== status && changedAt <= cutoff) {
    return [difference('saleStage', { saleNumber, status, stage })];
  }
  // A correction of its load, or an award, may have reached only one of the two.
  const isQuiet = changedAt <= cutoff && entries.every(({ at }) => at <= cutoff);
  const { awardedKobo = 0, chargedKobo = 0, repaidKobo = 0, writtenOffKobo = 0 } = disputed ?? {};
  const ofDisputes: Expected[] = isQuiet
    ? [
        [['award'], awardedKobo],
        [['charge'], chargedKobo],
        [['chargeRepaid'], repaidKobo],
        [['chargeWrittenOff'], writtenOffKobo],
      ]
    : [];
  const amounts = [...expectedEntries(sale, stage), ...ofDisputes].flatMap(([kinds, amountKobo]) => {
    const ledgerKobo = sumOf(entries, (booked) => (kinds.includes(booked.kind) ? booked.amountKobo : 0));
    const params = { saleNumber, entry: kinds.join(' and '), amountKobo, ledgerKobo };
    return ledgerKobo === amountKobo ? [] : [difference('saleAmount', params)];
  });
  const ledgerKobo = balanceKobo(entries, 'shortfalls');
  const isSettled = status === stage && isQuiet;
  if (!isSettled || shortfallKobo === undefined || shortfallKobo === ledgerKobo) return amounts;
  return [
    ...amounts,
    difference('saleAmount', { saleNumber, entry: 'shortfall', amountKobo: shortfallKobo, ledgerKobo }),
  ];
}

export function compareTransfer(
  { reference, amountKobo, outcome }: Transfer,
  payout: Payout | undefined,
  entries: readonly LedgerEntry[],
  cutoff: Instant,
): Phrase[] {
  const ledgerKobo = 0 - balanceKobo(entries, 'float');
  const takenKobo = outcome?.kind === 'paid' ? amountKobo + outcome.feeKobo : 0;
  if (!payout) {
    return ledgerKobo === takenKobo ? [] : [difference('transferNotInLedger', { reference, amountKobo })];
  }
  if (payout.createdAt > cutoff) return [];
  const providerStatus = outcome ? statusAfter(outcome) : 'pending';
  if (isLive(payout) === Boolean(outcome) || (providerStatus === 'paid') !== (payout.status === 'paid')) {
    return [difference('transferStatus', { reference, providerStatus, status: payout.status })];
  }
  return ledgerKobo === takenKobo
    ? []
    : [difference('transferAmount', { reference, amountKobo: takenKobo, ledgerKobo })];
}
