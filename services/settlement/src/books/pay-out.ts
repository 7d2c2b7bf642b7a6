import { lagosDay } from '@tunlo/units/time';
import type { Due } from '../domain/due.ts';
import { roomKobo } from '../domain/party.ts';
import { type Payout, startPayout } from '../domain/payout.ts';
import { type Circumstances, type Gate, isHeldTooLong, planPayouts } from '../domain/plan.ts';
import { alert } from './announce.ts';
import type { Books } from './books.ts';

function gateOf({ context }: Books, batchId: string | null): Gate | null {
  if (context.payouts.state === 'paused') return 'paused';
  return context.provider.gateway || batchId ? null : 'nextBatch';
}

async function circumstancesOf(
  books: Books,
  payeeId: string,
  dues: readonly Due[],
  gate: Gate | null,
): Promise<Circumstances> {
  const { store, rules } = books.context;
  const accounts = await store.accounts.payableTo(payeeId, [
    ...new Set(dues.flatMap((due) => due.accountId ?? [])),
  ]);
  const roomKoboByAgent = new Map<string, number>();
  for (const { agentId } of dues.filter((due) => due.atRiskKobo > 0)) {
    roomKoboByAgent.set(agentId, roomKobo(await books.party(agentId), rules.limits));
  }
  return {
    accountIds: new Set(accounts.map((account) => account.id)),
    preferredAccountId: accounts.find((account) => account.preferred)?.id ?? null,
    roomKoboByAgent,
    minimumKobo: rules.minimumKobo,
    gate,
    now: books.now,
  };
}

export async function addPayout(books: Books, started: { payout: Payout; dues: Due[] }): Promise<void> {
  books.payouts.put(started.payout);
  await books.apply({ dues: started.dues, entries: [] });
}

/** Starts a payout for each of a payee's accounts that has enough waiting, and gives every other due its reason. */
export async function payOut(books: Books, payeeId: string, batchId: string | null): Promise<void> {
  const { store, provider } = books.context;
  books.dues.track(await store.dues.ofPayee(payeeId, ['waiting']));
  const dues = books.dues
    .all()
    .map(({ after }) => after)
    .filter((due) => due.payeeId === payeeId && (due.status === 'waiting' || due.status === 'held'));
  if (dues.length === 0) return;
  const { ready, staying } = planPayouts(
    dues,
    await circumstancesOf(books, payeeId, dues, gateOf(books, batchId)),
  );
  await books.apply({ dues: staying, entries: [] });
  for (const { accountId, dues: paid } of ready) {
    await addPayout(books, startPayout(paid, { provider: provider.name, accountId, batchId }, books.now));
  }
  const overdue = staying.find((due) => isHeldTooLong(due, books.now));
  if (overdue) {
    alert(books.transaction, 'heldLong', `${overdue.agentId}:${lagosDay(books.now)}`, {
      saleNumber: overdue.saleNumber,
    });
  }
}
