import type { Caller } from '@tunlo/contracts/caller';
import { refuse } from '@tunlo/contracts/settlement/accounting';
import { formatDate, msBetween } from '@tunlo/units/time';
import { audit } from '../../books/events.ts';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { matchCredit } from './read-provider.ts';
import { BOOKS, bookRecord } from './records.ts';

const UNMARKED = { reference: null, commandKey: null };

export function decideCredit(
  context: Context,
  { movementId, isTopUp }: { movementId: string; isTopUp: boolean },
  staff: Caller,
): Promise<void> {
  const { floatMovements: movements, floatStates } = context.store;
  const status = isTopUp ? 'booked' : 'setAside';
  return inBooks(context, async (books) => {
    const state = await floatStates.lock();
    const credit = await movements.get(movementId);
    if (!credit || credit.amountKobo < 0) throw refuse('movementNotFound');
    if (credit.status === status) return;
    if (credit.status === 'booked') throw refuse('movementBooked');
    if (credit.status === 'inCutOver')
      throw refuse('beforeCutOver', { date: formatDate(state.cutOver?.at ?? credit.at) });
    await movements.save({ ...credit, status });
    const { amountKobo, reason: note } = credit;
    // The provider's clock may be ahead, and statements end with today.
    const at = msBetween(credit.at, books.now) < 0 ? books.now : credit.at;
    const details = { amountKobo, date: formatDate(at) };
    if (!isTopUp) audit(books.transaction, staff, 'books.setAside', BOOKS, details);
    else if (await matchCredit(context, credit, state))
      audit(books.transaction, staff, 'books.seen', BOOKS, details);
    else await bookRecord(books, { ...UNMARKED, type: 'topUp', amountKobo, at, note, movementId }, staff);
  });
}

/** Stamp duty comes as one small debit for each transfer, so all that wait are booked as one sum. */
export function bookCharges(context: Context, operator: Caller): Promise<void> {
  const { floatMovements: movements, floatStates } = context.store;
  return inBooks(context, async (books) => {
    await floatStates.lock();
    const { count, amountKobo } = await movements.tally('charges');
    if (count === 0) return;
    await movements.markChargesBooked();
    const charge = { type: 'providerCharge', amountKobo: -amountKobo, at: books.now, note: '' } as const;
    await bookRecord(books, { ...UNMARKED, ...charge, movementId: null }, operator);
  });
}
