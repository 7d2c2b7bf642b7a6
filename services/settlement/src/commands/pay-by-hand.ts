import type { Caller } from '@tunlo/contracts/caller';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import type { Batch, BatchRow, PayoutView } from '@tunlo/contracts/settlement/dues';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { newId } from '@tunlo/service-kit/ids';
import { sumOf } from '@tunlo/units/money';
import type { Books } from '../books/books.ts';
import { audit } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import { payOut } from '../books/pay-out.ts';
import { recordOutcome } from '../books/record-outcome.ts';
import type { Context } from '../context.ts';
import { isLive, isRecordable, type Payout } from '../domain/payout.ts';
import { batchRows, payoutView } from '../queries/operator.ts';

/** The payees of this many dues make one batch. Any others go in the next. */
const DUES_IN_BATCH = 200;

export async function createBatch(context: Context, operator: Caller): Promise<Batch> {
  const { store, provider } = context;
  if (provider.gateway) throw refuse('notManual');
  const id = newId();
  const batch = await inBooks(context, async (books): Promise<Batch | null> => {
    const ready = await store.dues.awaitingBatch(DUES_IN_BATCH);
    await payOut(books, new Set(ready.map((due) => due.payeeId)), id);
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

async function record(
  context: Context,
  reference: string,
  change: (books: Books, payout: Payout) => Promise<Payout>,
): Promise<PayoutView> {
  const recorded = await inBooks(context, async (books) => {
    const payout = await books.payouts.get(reference);
    if (!payout) throw refuse('payoutNotFound');
    if (!isRecordable(payout)) throw refuse('cannotRecord');
    return change(books, payout);
  });
  return payoutView(recorded);
}

export function recordPayoutPaid(
  context: Context,
  { reference, bankReference, feeKobo }: { reference: string; bankReference: string; feeKobo: number },
  operator: Caller,
): Promise<PayoutView> {
  return record(context, reference, async (books, payout) => {
    if (payout.status === 'paid' && payout.bankReference === bankReference) return payout;
    if (!isLive(payout)) throw refuse('alreadyRecorded');
    const details = { payeeId: payout.payeeId, amountKobo: payout.amountKobo, bankReference };
    audit(books.transaction, operator, 'recordedPaid', { kind: 'payout', id: reference }, details);
    return recordOutcome(books, { ...payout, bankReference }, { kind: 'paid', feeKobo });
  });
}

export function recordPayoutFailed(
  context: Context,
  { reference, reason }: { reference: string; reason: string },
  operator: Caller,
): Promise<PayoutView> {
  return record(context, reference, async (books, payout) => {
    if (payout.status === 'failed' || payout.status === 'reversed') return payout;
    audit(
      books.transaction,
      operator,
      'recordedFailed',
      { kind: 'payout', id: reference },
      { payeeId: payout.payeeId, amountKobo: payout.amountKobo, reason },
    );
    return recordOutcome(books, payout, {
      kind: 'unpaid',
      cause: isLive(payout) ? 'failed' : 'reversed',
      detail: reason,
    });
  });
}
