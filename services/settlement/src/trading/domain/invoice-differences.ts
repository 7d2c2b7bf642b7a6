import type { LedgerAccount } from '@tunlo/contracts/settlement/chart';
import { chart } from '@tunlo/contracts/settlement/chart';
import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { Dispatch } from '@tunlo/contracts/settlement/selling';
import { sumOf } from '@tunlo/units/money';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import { balanceKobo } from '../../domain/ledger.ts';
import { creditableKobo, standingCostKobo, sumsOf } from './invoice.ts';

/** Debits less credits, from the invoice's own figures rather than from the entries that it would make. */
function expectedBalances(dispatch: Dispatch): [LedgerAccount, number][] {
  const sums = sumsOf(dispatch);
  return [
    ['owedByBuyers', sums.outstandingKobo],
    ['owedToBuyers', -sums.overpaidKobo],
    ['revenue', -creditableKobo(dispatch)],
    ['vat', sumOf(dispatch.creditNotes, (note) => note.vatKobo) - dispatch.vatKobo],
    ['bank', sums.paidKobo - sums.refundedKobo],
    ['taxWithheld', sums.withheldKobo],
    ['costOfGoods', standingCostKobo(dispatch)],
    ['goodsReceived', -standingCostKobo(dispatch)],
  ];
}

export function compareInvoice(dispatch: Dispatch, entries: readonly LedgerEntry[]): Phrase[] {
  const number = formatInvoiceNumber(dispatch.invoiceNumber);
  return expectedBalances(dispatch).flatMap(([account, amountKobo]) => {
    const ledgerKobo = balanceKobo(entries, account);
    const params = { number, account: chart[account].journal, amountKobo, ledgerKobo };
    return ledgerKobo === amountKobo ? [] : phrase('settlement.difference.invoiceAmount', params);
  });
}

/** The runs of numbers that are missing from `numbers`, which rise, and should be all from `first` to `last`. */
export function missingNumbers(numbers: readonly number[], first: number, last: number): Phrase[] {
  const present = [first - 1, ...numbers, last + 1];
  return present.flatMap((number, index) => {
    const from = (present[index - 1] ?? number) + 1;
    const params = { count: number - from, from: formatInvoiceNumber(from) };
    return from < number ? phrase('settlement.difference.invoicesMissing', params) : [];
  });
}
