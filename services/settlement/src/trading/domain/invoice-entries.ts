import type { EntryKind, LedgerAccount } from '@tunlo/contracts/settlement/chart';
import { formatCreditNoteNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { EntryDetails, LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type {
  BuyerPayment,
  Cancellation,
  CreditNote,
  Dispatch,
  Refund,
} from '@tunlo/contracts/settlement/selling';
import type { Instant } from '@tunlo/units/time';
import { entryAbout } from '../../domain/ledger.ts';
import { sumsOf } from './invoice.ts';

type Row = [name: string, kind: EntryKind, debit: LedgerAccount, credit: LedgerAccount, amountKobo: number];
type Occasion = { id: string; at: Instant };

function post(dispatch: Dispatch, { id, at }: Occasion, details: EntryDetails, rows: Row[]): LedgerEntry[] {
  const { depot, buyer, invoiceNumber } = dispatch;
  const about = {
    depot: { id: depot.id, name: depot.name },
    buyer: { id: buyer.id, name: buyer.name },
    dispatch: { id: dispatch.id, invoiceNumber },
    ...details,
  };
  return rows.map(([name, kind, debit, credit, amountKobo]) =>
    entryAbout(`${id}:${name}`, at, about, { kind, debit, credit, amountKobo }),
  );
}

export function dispatchEntries(dispatch: Dispatch): LedgerEntry[] {
  const ofLines = dispatch.lines.flatMap(({ productId, name, weightGrams, netKobo, costKobo }) => {
    const product = { id: productId, name };
    return [
      ...post(dispatch, dispatch, { product, weightGrams }, [
        [`revenue:${productId}`, 'dispatch', 'owedByBuyers', 'revenue', netKobo],
      ]),
      ...post(dispatch, dispatch, { product }, [
        [`cost:${productId}`, 'dispatch', 'costOfGoods', 'goodsReceived', costKobo],
      ]),
    ];
  });
  const vat: Row = ['vat', 'vatCharged', 'owedByBuyers', 'vat', dispatch.vatKobo];
  return [...ofLines, ...post(dispatch, dispatch, {}, [vat])];
}

export function paymentEntries(dispatch: Dispatch, payment: BuyerPayment): LedgerEntry[] {
  return post(dispatch, payment, { bankReference: payment.reference }, [
    ['paid', 'buyerPayment', 'bank', 'owedByBuyers', payment.amountKobo],
    ['withheld', 'taxWithheld', 'taxWithheld', 'owedByBuyers', payment.withheldKobo],
  ]);
}

/** Dated with the mistake, so that an open month comes right. In a closed one, the books move it on. */
export function reversalEntries(dispatch: Dispatch, payment: BuyerPayment): LedgerEntry[] {
  const { reference, reversal } = payment;
  if (!reversal) return [];
  return post(dispatch, payment, { bankReference: reference, note: reversal.reason }, [
    ['paid:reversal', 'reversal', 'owedByBuyers', 'bank', payment.amountKobo],
    ['withheld:reversal', 'reversal', 'owedByBuyers', 'taxWithheld', payment.withheldKobo],
  ]);
}

function materialOf({ lines }: Dispatch, credit: CreditNote): EntryDetails {
  const line = lines.find(({ productId }) => productId === credit.productId);
  return line ? { product: { id: line.productId, name: line.name } } : {};
}

export function creditEntries(dispatch: Dispatch, credit: CreditNote): LedgerEntry[] {
  const note = `${formatCreditNoteNumber(credit.number)}: ${credit.reason}`;
  return [
    ...post(dispatch, credit, { note, ...materialOf(dispatch, credit) }, [
      ['net', 'creditNote', 'revenue', 'owedByBuyers', credit.netKobo],
    ]),
    ...post(dispatch, credit, { note }, [['vat', 'creditNote', 'vat', 'owedByBuyers', credit.vatKobo]]),
  ];
}

/** Undoes each line whole, and with that each earlier credit note, so that no material keeps a weight or a margin. */
export function cancellationEntries(
  before: Dispatch,
  cancellation: Cancellation,
  vatKobo: number,
  noteNumber: number | null,
): LedgerEntry[] {
  const { reason } = cancellation;
  const note = noteNumber === null ? reason : `${formatCreditNoteNumber(noteNumber)}: ${reason}`;
  const book = (details: EntryDetails, row: Row): LedgerEntry[] =>
    post(before, cancellation, { note, ...details }, [row]);
  const ofLines = before.lines.flatMap(({ productId: id, name, weightGrams, netKobo, costKobo }) => [
    ...book({ product: { id, name }, weightGrams }, [
      `net:${id}`,
      'creditNote',
      'revenue',
      'owedByBuyers',
      netKobo,
    ]),
    ...book({ product: { id, name } }, [`cost:${id}`, 'reversal', 'goodsReceived', 'costOfGoods', costKobo]),
  ]);
  const ofNotes = before.creditNotes.flatMap((credit) =>
    book(materialOf(before, credit), [credit.id, 'reversal', 'owedByBuyers', 'revenue', credit.netKobo]),
  );
  return [...ofLines, ...ofNotes, ...book({}, ['vat', 'creditNote', 'vat', 'owedByBuyers', vatKobo])];
}

export function refundEntries(dispatch: Dispatch, refund: Refund): LedgerEntry[] {
  return post(dispatch, refund, { bankReference: refund.reference }, [
    ['refund', 'refund', 'owedToBuyers', 'bank', refund.amountKobo],
  ]);
}

/** Dated as a payment's reversal is. */
export function refundReversalEntries(dispatch: Dispatch, refund: Refund): LedgerEntry[] {
  const { reference, reversal } = refund;
  if (!reversal) return [];
  return post(dispatch, refund, { bankReference: reference, note: reversal.reason }, [
    ['refund:reversal', 'reversal', 'bank', 'owedToBuyers', refund.amountKobo],
  ]);
}

/**
 * What is overpaid is a liability, and must not be netted against what other invoices are owed. `bookedKobo` is the
 * part of its rise that the occasion's other entries book.
 */
export function overpaymentEntries(
  before: Dispatch,
  after: Dispatch,
  occasion: Occasion,
  bookedKobo = 0,
): LedgerEntry[] {
  const riseKobo = sumsOf(after).overpaidKobo - sumsOf(before).overpaidKobo - bookedKobo;
  return post(after, occasion, {}, [
    riseKobo >= 0
      ? ['overpaid', 'overpayment', 'owedByBuyers', 'owedToBuyers', riseKobo]
      : ['overpaid', 'overpayment', 'owedToBuyers', 'owedByBuyers', -riseKobo],
  ]);
}
