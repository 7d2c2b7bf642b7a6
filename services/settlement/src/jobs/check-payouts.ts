import { phrase } from '@tunlo/units/phrase';
import { addMs, lagosDay } from '@tunlo/units/time';
import type { Books } from '../books/books.ts';
import { alert } from '../books/events.ts';
import { allInBooks } from '../books/keep-books.ts';
import { recordOutcome } from '../books/record-outcome.ts';
import type { Context } from '../context.ts';
import type { Transfer } from '../domain/differences.ts';
import { isLive, isSlow, isStuck, nextCheckAt, type Payout } from '../domain/payout.ts';
import type { Gateway } from '../providers/provider.ts';
import { askAbout, type Check, noteOutagesIn } from './ask-provider.ts';

const PAYOUTS_AT_ONCE = 32;

/** `blocked` is for what only the operator can mend, which the payee is told of at once. */
type Wait = { blocked?: boolean; waitMs?: number; checks?: number };

async function alertStuck(books: Books, { id, amountKobo }: Payout): Promise<void> {
  // The first is always news. While it lasts, those that join it are told of once a day.
  const isFirst = (await books.context.store.payouts.countStuck()) === 0;
  alert(books.transaction, 'stuck', isFirst ? books.now : lagosDay(books.now), { reference: id, amountKobo });
}

async function checkLater(books: Books, payout: Payout, wait: Wait): Promise<void> {
  const { blocked = false, waitMs, checks = payout.checks + 1 } = wait;
  const nextAt = waitMs ? addMs(books.now, waitMs) : nextCheckAt(payout, books.now);
  const tellPayee = (blocked || isSlow(payout, books.now)) && !payout.reason;
  const reason = tellPayee ? phrase('settlement.why.delayed') : payout.reason;
  const stuck = isStuck(payout, books.now);
  books.payouts.put({ ...payout, reason, checkAt: payout.mismatched ? null : nextAt, checks, stuck });
  if (stuck && !payout.stuck && !payout.mismatched) await alertStuck(books, payout);
  if (tellPayee) {
    const dues = await books.dues.byIds(payout.dueIds);
    await books.apply({ dues: dues.map((due) => ({ ...due, reason })), entries: [] });
  }
}

async function takeTransfer(books: Books, payout: Payout, transfer: Transfer): Promise<unknown> {
  const { outcome, amountKobo: providerKobo } = transfer;
  if (outcome?.kind !== 'unpaid' && providerKobo !== payout.amountKobo) {
    alert(books.transaction, 'mismatch', payout.id, {
      reference: payout.id,
      amountKobo: payout.amountKobo,
      providerKobo,
    });
    return checkLater(books, { ...payout, status: 'pending', mismatched: true }, { blocked: true });
  }
  if (outcome) return recordOutcome(books, payout, outcome);
  const checks = payout.status === 'pending' ? payout.checks : 0;
  return checkLater(books, { ...payout, status: 'pending', checks }, { blocked: transfer.needsCode });
}

async function take(books: Books, { asked, finding }: Check): Promise<unknown> {
  // Read again: a webhook may have got there first.
  const payout = await books.payouts.get(asked.id);
  if (!payout || !isLive(payout)) return undefined;
  const hasOutcome = finding.result === 'found' && finding.transfer.outcome !== null;
  // A webhook of its success has asked for another check, which this older finding must not put off.
  if (payout.checkAt !== asked.checkAt && !hasOutcome)
    return books.payouts.put({ ...payout, checks: payout.checks + 1 });
  switch (finding.result) {
    case 'found':
      return takeTransfer(books, payout, finding.transfer);
    case 'badAccount':
      return recordOutcome(books, payout, { kind: 'unpaid', cause: 'refused' });
    case 'unresolved':
      return recordOutcome(books, payout, { kind: 'unpaid', cause: 'failed' });
    case 'refused':
      alert(books.transaction, 'refused', `${lagosDay(books.now)}:${finding.detail}`, {
        reference: payout.id,
        detail: finding.detail,
      });
      return recordOutcome(books, payout, { kind: 'unpaid', cause: 'stopped' });
    case 'badKey':
    case 'noTransfers':
    case 'lowBalance':
      return checkLater(books, payout, { blocked: true });
    case 'notSent':
      return checkLater(books, payout, { waitMs: finding.waitMs, checks: payout.checks });
    case 'unknown':
      return checkLater(books, payout, { waitMs: finding.waitMs });
  }
}

async function takeAll(books: Books, checks: readonly Check[]): Promise<void> {
  const payouts = checks.map(({ asked }) => asked);
  await books.payouts.byIds(payouts.map(({ id }) => id));
  const concluded = checks.flatMap(({ asked, finding }) =>
    finding.result === 'found' && finding.transfer.outcome ? asked : [],
  );
  await books.dues.byIds(concluded.flatMap((payout) => payout.dueIds));
  await books.readParties(concluded.map((payout) => payout.payeeId));
  for (const check of checks) await take(books, check);
}

/** Takes the payouts that are due a check one step on, and says whether more are waiting. */
export async function checkPayouts(context: Context, gateway: Gateway): Promise<boolean> {
  const { store, clock } = context;
  const payouts = await store.payouts.toCheck(clock.now(), PAYOUTS_AT_ONCE);
  const accounts = await store.accounts.byIds(payouts.flatMap((payout) => payout.accountId ?? []));
  const checks = await Promise.all(
    payouts.map(async (asked): Promise<Check> => {
      const account = accounts.find(({ id }) => id === asked.accountId);
      return { asked, finding: await askAbout(context, gateway, asked, account) };
    }),
  );
  await noteOutagesIn(context, checks);
  return (await allInBooks(context, checks, takeAll)) && payouts.length === PAYOUTS_AT_ONCE;
}
