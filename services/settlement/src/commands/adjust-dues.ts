import type { Caller } from '@tunlo/contracts/caller';
import { revisionOf } from '@tunlo/contracts/cart/sale';
import type { DueView } from '@tunlo/contracts/settlement/dues';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { sumOf } from '@tunlo/units/money';
import { phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { Books } from '../books/books.ts';
import { applyAct } from '../books/bound.ts';
import { audit } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import { refuseOwnLimit, refuseOwnMoney, refuseOwnRefusal } from '../books/own-money.ts';
import type { Context } from '../context.ts';
import * as adjust from '../domain/adjustments.ts';
import { type Due, exposedKobo } from '../domain/due.ts';
import type { Changes } from '../domain/ledger.ts';
import { dueViews } from '../queries/due-views.ts';

type Decision = { dueId: string; reason: string };

async function changeDue(
  context: Context,
  dueId: string,
  role: adjust.Role,
  change: (books: Books, due: Due) => Promise<void>,
): Promise<DueView> {
  await inBooks(context, async (books) => {
    const due = await books.dues.get(dueId);
    if (!due) throw refuse('dueNotFound');
    await change(books, due);
  });
  const [view] = await dueViews(context, await context.store.dues.byIds([dueId]), role);
  if (!view) throw new Error(`Due ${dueId} has vanished`);
  return view;
}

export function redirectDue(
  context: Context,
  input: { dueId: string; accountId: string },
  caller: Caller,
): Promise<DueView> {
  return changeDue(context, input.dueId, 'payee', async (books, due) => {
    if (due.payeeId !== caller.userId) throw refuse('dueNotFound');
    const account = await context.store.accounts.get(input.accountId);
    if (account?.userId !== caller.userId || account.deleted) throw refuse('accountNotFound');
    await books.apply(adjust.redirect(due, account.id, caller, books.now));
  });
}

function decide(
  context: Context,
  { dueId, reason }: Decision,
  operator: Caller,
  action: string,
  decision: (due: Due, now: Instant) => Changes,
): Promise<DueView> {
  return changeDue(context, dueId, 'operator', async (books, due) => {
    await refuseOwnMoney(books, operator, [due]);
    const changes = decision(due, books.now);
    if (action === 'released') await refuseOwnRefusal(books, operator, [due]);
    const subject = { kind: 'bin', id: due.binId } as const;
    await applyAct(books, { action: 'release', staffId: operator.userId, subject }, changes);
    const { amountKobo, withheldKobo, saleNumber } = changes.dues[0] ?? due;
    audit(books.transaction, operator, action, subject, {
      payeeId: due.payeeId,
      agentId: due.agentId,
      amountKobo,
      withheldKobo,
      saleNumber,
      reason,
    });
  });
}

export function releaseDue(
  context: Context,
  input: Decision & { payKobo?: number },
  operator: Caller,
): Promise<DueView> {
  return decide(context, input, operator, 'released', (due, now) =>
    adjust.release({ ...due, unapproved: [] }, input.payKobo ?? due.amountKobo, input.reason, now),
  );
}

export function retryDue(context: Context, input: Decision, operator: Caller): Promise<DueView> {
  return decide(context, input, operator, 'retried', adjust.retry);
}

export function cancelDue(context: Context, input: Decision, operator: Caller): Promise<DueView> {
  const why = phrase('settlement.why.cancelled', { reason: input.reason });
  return decide(context, input, operator, 'cancelled', (due, now) => adjust.cancel(due, why, now));
}

export function releaseLoad(
  context: Context,
  {
    loadId,
    revision,
    withholdKobo,
    reason,
  }: { loadId: string; revision?: number; withholdKobo: number; reason: string },
  operator: Caller,
): Promise<void> {
  const { dues } = context.store;
  return inBooks(context, async (books) => {
    const load = await books.loads.get(loadId);
    if (!load?.held) throw refuse('loadNotHeld');
    if (revision !== undefined && revision !== revisionOf(load)) throw refuse('loadReweighed');
    if (load.bookedCount < load.binCount) throw refuse('loadStillArriving');
    const ofLoad = books.dues.track(await dues.ofLoad(loadId));
    await refuseOwnMoney(books, operator, ofLoad);
    const subject = { kind: 'load', id: loadId } as const;
    const released = adjust.releaseLoad(ofLoad, withholdKobo, reason, books.now);
    await applyAct(books, { action: 'release', staffId: operator.userId, subject }, released);
    books.loads.put({ ...load, held: false });
    const details = {
      agentId: load.agentId,
      shortfallKobo: load.shortfallKobo,
      withheldKobo: withholdKobo,
      reason,
    };
    audit(books.transaction, operator, 'loadReleased', subject, details);
  });
}

export function clearExposure(
  context: Context,
  { binId, reason }: { binId: string; reason: string },
  operator: Caller,
): Promise<void> {
  return inBooks(context, async (books) => {
    const sale = await books.sales.get(binId);
    if (!sale) throw refuse('nothingExposed');
    const dues = await books.duesOfSales([binId]);
    await refuseOwnMoney(books, operator, dues);
    await refuseOwnLimit(books, operator, sale.agentId);
    await refuseOwnRefusal(
      books,
      operator,
      dues.filter((due) => exposedKobo(due) > 0),
    );
    const subject = { kind: 'bin', id: binId } as const;
    await applyAct(
      books,
      { action: 'clearance', staffId: operator.userId, subject },
      adjust.clearExposure(dues),
    );
    const details = {
      agentId: sale.agentId,
      saleNumber: sale.number,
      amountKobo: sumOf(dues, exposedKobo),
      reason,
    };
    audit(books.transaction, operator, 'exposureCleared', subject, details);
  });
}
