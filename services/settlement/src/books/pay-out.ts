import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
import { type Instant, lagosDay } from '@tunlo/units/time';
import { takeCharges } from '../disputes/take-charges.ts';
import type { Due } from '../domain/due.ts';
import { type Payout, startPayout } from '../domain/payout.ts';
import { type Circumstances, type Gate, isHeldTooLong, planPayouts } from '../domain/plan.ts';
import { unreservedRoom } from '../domain/walk-in-room.ts';
import type { Account } from '../store/accounts.ts';
import type { Books } from './books.ts';
import { alert } from './events.ts';

function gateOf({ context }: Books, batchId: string | null): Gate | null {
  if (context.payouts.state === 'paused') return 'paused';
  return context.provider.gateway || batchId ? null : 'nextBatch';
}

async function circumstancesOf(
  books: Books,
  accounts: readonly Account[],
  dues: readonly Due[],
  gate: Gate | null,
): Promise<Circumstances> {
  const { rules } = books.context;
  const roomKoboByAgent = new Map<string, number>();
  const reservedUntilByAgent = new Map<string, Instant>();
  for (const { agentId } of dues.filter((due) => due.atRiskKobo > 0)) {
    const { kobo, until } = unreservedRoom(await books.party(agentId), rules.limits, books.now);
    roomKoboByAgent.set(agentId, kobo);
    if (until) reservedUntilByAgent.set(agentId, until);
  }
  const preferred = accounts.find((account) => account.preferred);
  return {
    accountIds: new Set(accounts.map((account) => account.id)),
    preferredAccountId: preferred?.id ?? null,
    preferredByCodeAt: preferred?.preferredByCodeAt ?? undefined,
    roomKoboByAgent,
    reservedUntilByAgent,
    minimumKobo: rules.minimumKobo,
    gate,
    now: books.now,
  };
}

export async function addPayout(books: Books, started: { payout: Payout; dues: Due[] }): Promise<void> {
  books.payouts.put(started.payout);
  await books.apply({ dues: started.dues, entries: [] });
}

function unpaidOf(books: Books, payeeIds: ReadonlySet<string>): Due[] {
  return books.dues
    .all()
    .map(({ after }) => after)
    .filter((due) => payeeIds.has(due.payeeId) && (due.status === 'waiting' || due.status === 'held'));
}

/** Starts a payout for each of a payee's accounts that has enough waiting, and gives every other due its reason. */
async function payOne(
  books: Books,
  payeeId: string,
  unpaid: readonly Due[],
  accounts: readonly Account[],
  batchId: string | null,
): Promise<void> {
  const { provider } = books.context;
  const dues = await takeCharges(books, payeeId, unpaid);
  const { disputed } = await books.party(payeeId);
  const given = await circumstancesOf(books, accounts, dues, gateOf(books, batchId));
  const { ready, staying } = planPayouts(dues, { ...given, disputed });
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

/** Booking a walk-in's sale ends its reservation, so they take that room before anyone who was booked with them. */
function walkInsFirst(payeeIds: ReadonlySet<string>): string[] {
  return [...payeeIds].sort((a, b) => Number(isWalkInPayee(b)) - Number(isWalkInPayee(a)));
}

/** Reads for all the payees at once, and then decides for each in turn, since they may share an agent's room. */
export async function payOut(
  books: Books,
  payeeIds: ReadonlySet<string>,
  batchId: string | null,
  leftOutIds: ReadonlySet<string> = new Set(),
): Promise<void> {
  const { store } = books.context;
  books.dues.track(await store.dues.waitingFor([...payeeIds]));
  const unpaid = unpaidOf(books, payeeIds).filter((due) => !leftOutIds.has(due.id));
  const owed = new Set(unpaid.map((due) => due.payeeId));
  const accounts = await store.accounts.payableTo(
    [...new Set([...owed, ...unpaid.flatMap((due) => due.walkInId ?? [])])],
    unpaid.flatMap((due) => due.accountId ?? []),
  );
  await books.readParties(
    unpaid.flatMap((due) => (due.atRiskKobo > 0 ? [due.payeeId, due.agentId] : due.payeeId)),
  );
  for (const payeeId of walkInsFirst(payeeIds).filter((id) => owed.has(id))) {
    const dues = unpaid.filter((due) => due.payeeId === payeeId);
    await payOne(
      books,
      payeeId,
      dues,
      accounts.filter(({ userId }) => userId === payeeId || dues.some((due) => due.walkInId === userId)),
      batchId,
    );
  }
}
