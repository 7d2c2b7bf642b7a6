import type { Cancellation, Dispatch } from '@tunlo/contracts/settlement/selling';
import { sumOf } from '@tunlo/units/money';
import { creditableKobo } from './invoice.ts';
import { cancellationEntries, overpaymentEntries } from './invoice-entries.ts';
import { type Settled, withRecord } from './settling.ts';

/** Its credit note takes whatever the earlier ones left. With nothing left there is none, and `number` is null. */
export function cancel(before: Dispatch, cancellation: Cancellation, number: number | null): Settled {
  const netKobo = creditableKobo(before);
  const vatKobo = before.vatKobo - sumOf(before.creditNotes, (note) => note.vatKobo);
  const creditNotes =
    number === null
      ? before.creditNotes
      : withRecord(before.creditNotes, { ...cancellation, number, netKobo, vatKobo, productId: null });
  const dispatch = { ...before, creditNotes, cancellation };
  const entries = [
    ...cancellationEntries(before, cancellation, vatKobo, number),
    ...overpaymentEntries(before, dispatch, cancellation),
  ];
  return { dispatch, entries };
}
