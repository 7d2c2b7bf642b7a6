import type { Caller } from '@tunlo/contracts/caller';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import type { Batch, BatchRow, PayoutStatus, PayoutView } from '@tunlo/contracts/settlement/dues';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { newId } from '@tunlo/service-kit/ids';
import { sumOf } from '@tunlo/units/money';
import type { Books } from '../books/books.ts';
import { letOut } from '../books/bound.ts';
import { audit } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import { ownDues, refuseOwnMoney } from '../books/own-money.ts';
import { payOut } from '../books/pay-out.ts';
import { recordOutcome } from '../books/record-outcome.ts';
import { withdrawPayout } from '../books/stop-payout.ts';
import type { Context } from '../context.ts';
import { type Due, exposedKobo, isIdle } from '../domain/due.ts';
import { type Freed, heldKobo } from '../domain/holds.ts';
import { isLive, isRecordable, isStopped, type Payout } from '../domain/payout.ts';
import { batchRows, payoutView } from '../queries/operator.ts';

/** The payees of this many dues make one batch. Any others go in the next. */
const DUES_IN_BATCH = 200;

export async function createBatch(context: Context, operator: Caller): Promise<Batch> {
  const { store, provider } = context;
  if (provider.gateway) throw refuse('notManual');
  const id = newId();
  const batch = await inBooks(context, async (books): Promise<Batch | null> => {
    const ready = await store.dues.awaitingBatch(DUES_IN_BATCH);
    const payeeIds = new Set(ready.map((due) => due.payeeId));
    // The operator's own money waits for a colleague's batch.
    const own = await ownDues(books, operator, await store.dues.waitingFor([...payeeIds]));
    await payOut(books, payeeIds, id, new Set(own.map((due) => due.id)));
    const payoutCount = books.newPayouts().length;
    if (payoutCount === 0) return null;
    const amountKobo = sumOf(books.newPayouts(), (payout) => payout.amountKobo);
    const made = { id, createdAt: books.now, payoutCount, openCount: payoutCount, amountKobo };
    await store.batches.insert([made]);
    audit(books.transaction, operator, 'batchCreated', { kind: 'payout', id }, { amountKobo });
    return made;
  });
  // Refused after the commit, so that dues found to be over a limit stay held.
  if (!batch) throw refuse('nothingToBatch');
  return batch;
}

/** The rows hold account numbers. A screen reads them at every refresh, so each reader is audited once. */
export async function readBatch(
  context: Context,
  request: PageRequest & { batchId: string },
  operator: Caller,
): Promise<Page<BatchRow>> {
  await context.transact(async (transaction) => {
    if (await context.store.batches.noteReader(request.batchId, operator.userId))
      audit(transaction, operator, 'batchRead', { kind: 'payout', id: request.batchId });
  });
  return batchRows(context, request);
}

/** A payout that has an outcome, or was stopped, is left out, so that no download can have it paid. */
export async function takeBatchFile(
  context: Context,
  request: PageRequest & { batchId: string },
  operator: Caller,
): Promise<Page<BatchRow>> {
  const page = await readBatch(context, request, operator);
  const toSend = await inBooks(context, async (books): Promise<string[]> => {
    const live = (await books.payouts.byIds(page.items.map((row) => row.reference))).filter(isLive);
    const dues = await books.dues.byIds(live.flatMap((payout) => payout.dueIds));
    const sendable = live.filter((payout) => !isStopped(payout, dues));
    for (const payout of sendable) books.payouts.put({ ...payout, inFile: true });
    return sendable.map((payout) => payout.id);
  });
  return { ...page, items: page.items.filter((row) => toSend.includes(row.reference)) };
}

async function record(
  context: Context,
  reference: string,
  operator: Caller,
  change: (books: Books, payout: Payout) => Promise<Payout>,
): Promise<PayoutView> {
  const recorded = await inBooks(context, async (books) => {
    const payout = await books.payouts.get(reference);
    if (!payout) throw refuse('payoutNotFound');
    if (!isRecordable(payout)) throw refuse('cannotRecord');
    await refuseOwnMoney(books, operator, await books.dues.byIds(payout.dueIds));
    return change(books, payout);
  });
  return payoutView(recorded);
}

export function recordPayoutPaid(
  context: Context,
  { reference, bankReference, feeKobo }: { reference: string; bankReference: string; feeKobo: number },
  operator: Caller,
): Promise<PayoutView> {
  return record(context, reference, operator, async (books, payout) => {
    if (payout.status === 'paid' && payout.bankReference === bankReference) return payout;
    if (!isLive(payout)) throw refuse('alreadyRecorded');
    const details = { payeeId: payout.payeeId, amountKobo: payout.amountKobo, bankReference };
    audit(books.transaction, operator, 'recordedPaid', { kind: 'payout', id: reference }, details);
    return recordOutcome(books, { ...payout, bankReference }, { kind: 'paid', feeKobo });
  });
}

/** Only the operator's word says that the money never left, and now it, or the next sale's, can leave again. */
async function countRepayment(
  books: Books,
  { id, dueIds }: Payout,
  sent: readonly Due[],
  operator: Caller,
): Promise<void> {
  const wasExposed = new Map(sent.map((due) => [due.id, exposedKobo(due)]));
  const freed = (await books.dues.byIds(dueIds)).map((due): Freed => {
    const unexposedKobo = (wasExposed.get(due.id) ?? 0) - exposedKobo(due);
    const payableKobo = isIdle(due) ? due.amountKobo - heldKobo(due) : 0;
    return { due, amountKobo: Math.max(payableKobo, unexposedKobo), unexposedKobo };
  });
  await letOut(
    books,
    { action: 'repayment', staffId: operator.userId, subject: { kind: 'payout', id } },
    freed,
  );
}

export function recordPayoutFailed(
  context: Context,
  { reference, reason, seenStatus }: { reference: string; reason: string; seenStatus?: PayoutStatus },
  operator: Caller,
): Promise<PayoutView> {
  return record(context, reference, operator, async (books, payout) => {
    if (payout.status === 'failed' || payout.status === 'reversed') return payout;
    if (payout.status === 'paid' && seenStatus && seenStatus !== 'paid') throw refuse('paidSinceSeen');
    audit(
      books.transaction,
      operator,
      'recordedFailed',
      { kind: 'payout', id: reference },
      { payeeId: payout.payeeId, amountKobo: payout.amountKobo, reason },
    );
    const cause = isLive(payout) ? 'failed' : 'reversed';
    const sent = await books.dues.byIds(payout.dueIds);
    const ended = isStopped(payout, sent)
      ? await withdrawPayout(books, payout)
      : await recordOutcome(books, payout, { kind: 'unpaid', cause, detail: reason });
    await countRepayment(books, payout, sent, operator);
    return ended;
  });
}
