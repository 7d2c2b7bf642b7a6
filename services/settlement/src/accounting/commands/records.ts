import type { Caller } from '@tunlo/contracts/caller';
import {
  type BookRecord,
  type Recorded,
  type RecordType,
  refuse,
} from '@tunlo/contracts/settlement/accounting';
import { refuse as refusePaying } from '@tunlo/contracts/settlement/refusals';
import { newId } from '@tunlo/service-kit/ids';
import { formatDate, lagosDay } from '@tunlo/units/time';
import type { Books } from '../../books/books.ts';
import { audit } from '../../books/events.ts';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { causeKobo } from '../domain/float.ts';
import { entryOf, momentOf, reversalOf, touchesFloat } from '../domain/record.ts';
import { floatStanding, type InTransit } from '../queries/float.ts';
import { noteMovement, readProvider } from './read-provider.ts';

export const BOOKS = { kind: 'system', id: 'books' } as const;

type Request = {
  commandId: string;
  type: RecordType;
  amountKobo: number;
  day?: string;
  reference: string;
  note: string;
};

type Draft = Omit<BookRecord, 'id' | 'bookedAt' | 'enteredAt' | 'byId' | 'reversal'>;

export async function bookRecord(books: Books, draft: Draft, staff: Caller): Promise<BookRecord> {
  const bookedAt = await books.dateFor(draft.at);
  const record = {
    ...draft,
    id: newId(),
    bookedAt,
    enteredAt: books.now,
    byId: staff.userId,
    reversal: null,
  };
  await books.context.store.bookRecords.save(record);
  await books.apply({ entries: [entryOf(record)] });
  const { type, amountKobo, at } = record;
  audit(books.transaction, staff, `books.${type}`, BOOKS, { amountKobo, date: formatDate(at) });
  return record;
}

/**
 * A top-up is booked by whichever way it comes first, and the other way only adds its mark. Should two top-ups of one sum
 * be taken for one, the provider's second credit is left waiting, so the count comes right.
 */
async function enterTopUp(books: Books, draft: Draft, reference: string, staff: Caller): Promise<Recorded> {
  const { bookRecords: records, floatMovements: movements } = books.context.store;
  const twin = await records.topUpWithReference(reference);
  if (twin)
    throw refuse('referenceTaken', { amountKobo: twin.amountKobo, date: formatDate(twin.at) }).at(
      'reference',
    );
  const credit = await movements.creditLike(draft, 'waiting');
  const confirmed = credit ? null : await records.topUpLacking('reference', draft);
  if (confirmed) {
    const marked = {
      ...confirmed,
      reference,
      commandKey: draft.commandKey,
      note: draft.note || confirmed.note,
    };
    await records.save(marked);
    audit(books.transaction, staff, 'books.matched', BOOKS, { amountKobo: draft.amountKobo, reference });
    return { ...marked, wasBooked: true };
  }
  const early = credit ? null : await movements.creditLike(draft, 'inCutOver');
  if (early) throw refuse('inCutOver', { amountKobo: early.amountKobo, date: formatDate(early.at) });
  if (credit) await movements.save({ ...credit, status: 'booked' });
  return {
    ...(await bookRecord(books, { ...draft, movementId: credit?.id ?? null }, staff)),
    wasBooked: false,
  };
}

/** It holds while `chargeCount` is the number of charges entered by hand. */
type ChargeCap = { mostKobo: number; chargeCount: number };

/**
 * The charges that Paystack lists are booked from its rows, so by hand there is only what it took without one. This asks
 * Paystack, and so cannot run under the lock.
 */
async function chargeCap(context: Context, inTransit: InTransit): Promise<ChargeCap | null> {
  if (!context.provider.gateway) return null;
  const { count: chargeCount } = await context.store.bookRecords.chargesByHand();
  const { gapKobo, causes } = await floatStanding(context, inTransit);
  if (gapKobo === null) throw refusePaying('providerDown');
  return { mostKobo: Math.max(0, -causeKobo(causes, 'unexplained')), chargeCount };
}

export async function enterRecord(
  context: Context,
  request: Request,
  staff: Caller,
  inTransit: InTransit,
): Promise<Recorded> {
  const { commandId, day, reference, ...fields } = request;
  const { bookRecords: records, floatStates } = context.store;
  const commandKey = `${staff.userId}:${commandId}`;
  if (request.type === 'topUp') await readProvider(context);
  const cap = request.type === 'providerCharge' ? await chargeCap(context, inTransit) : null;
  const recorded = await inBooks(context, async (books) => {
    const { cutOver } = await floatStates.lock();
    const repeated = await records.ofCommand(commandKey);
    if (repeated) return { ...repeated, wasBooked: false };
    const at = momentOf(day, books.now);
    if (cutOver && touchesFloat(request.type) && lagosDay(at) < lagosDay(cutOver.at))
      throw refuse('beforeCutOver', { date: formatDate(cutOver.at) }).at('day');
    if (cap && cap.chargeCount !== (await records.chargesByHand()).count) return null;
    if (cap && request.amountKobo > cap.mostKobo)
      throw refuse('chargeExplained', { mostKobo: cap.mostKobo }).at('amountKobo');
    const draft = { ...fields, commandKey, at, reference: reference || null, movementId: null };
    if (request.type === 'topUp') return enterTopUp(books, draft, reference, staff);
    return { ...(await bookRecord(books, draft, staff)), wasBooked: false };
  });
  // Another charge was entered meanwhile, so the cap is read again.
  return recorded ?? enterRecord(context, request, staff, inTransit);
}

/** A reversed top-up gives its credit back, to match the one entered in its place, or else to wait. */
export function reverseRecord(
  context: Context,
  { recordId, reason }: { recordId: string; reason: string },
  operator: Caller,
): Promise<BookRecord> {
  const { bookRecords: records, floatMovements: movements, floatStates } = context.store;
  return inBooks(context, async (books) => {
    const state = await floatStates.lock();
    const { cutOver } = state;
    const record = await records.get(recordId);
    if (!record) throw refuse('recordNotFound');
    if (record.reversal) return record;
    if (cutOver && touchesFloat(record.type) && record.enteredAt < cutOver.at)
      throw refuse('beforeCutOver', { date: formatDate(cutOver.at) });
    const reversed = { ...record, reversal: { at: books.now, byId: operator.userId, reason } };
    await records.save(reversed);
    await books.apply({ entries: [reversalOf(record, reason)] });
    const credit = record.movementId && (await movements.get(record.movementId));
    if (credit) await noteMovement(context, credit, state);
    const details = { amountKobo: record.amountKobo, date: formatDate(record.at), reason };
    audit(books.transaction, operator, 'books.reversed', BOOKS, details);
    return reversed;
  });
}
