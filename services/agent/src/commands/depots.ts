import { FIRST_DEPOT_ID, FIRST_DEPOT_NAME, isOpen, MOST_DEPOTS } from '@tunlo/contracts/agent/depots';
import { DepotChanged } from '@tunlo/contracts/agent/events';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import { refuse } from '@tunlo/contracts/stock-refusals';
import { newId } from '@tunlo/service-kit/ids';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { PhraseParams } from '@tunlo/units/phrase';
import type { Context } from '../context.ts';
import type { Depot } from '../store/depots.ts';

type Details = Pick<Depot, 'name' | 'state' | 'address'>;

async function save({ depots }: Context, transaction: Transaction, depot: Depot): Promise<Depot> {
  const { madeBy: _madeBy, ...snapshot } = depot;
  await depots.save(depot);
  transaction.emit(DepotChanged, { depot: snapshot });
  transaction.invalidate('operator', 'staff');
  return depot;
}

function audit(
  transaction: Transaction,
  staffId: string,
  action: string,
  subject: { kind: 'system' | 'user'; id: string },
  details: PhraseParams,
): void {
  transaction.emit(OperatorActed, { staffId, action: `stock.audit.${action}`, subject, details });
}

function refuseNamesake(others: readonly Depot[], { name }: Details): void {
  const namesake = others.find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (namesake) throw refuse('nameTaken', { name: namesake.name }).at('name');
}

async function findDepot({ depots }: Context, depotId: string): Promise<Depot> {
  const depot = await depots.get(depotId);
  if (!depot) throw refuse('depotNotFound');
  return depot;
}

/** Goods have come, and must be somewhere. Its state is a guess, from the agent who sent them. */
export async function openFirstDepot(
  context: Context,
  transaction: Transaction,
  agentId: string,
): Promise<void> {
  if (await context.depots.get(FIRST_DEPOT_ID)) return;
  const state = (await context.agents.get(agentId))?.state ?? '';
  const details = { name: FIRST_DEPOT_NAME, state, address: '' };
  await save(context, transaction, { id: FIRST_DEPOT_ID, version: 1, ...details, clerkIds: [] });
}

/** Opens the first depot for what was received before there were depots. */
export async function houseEarlierGoods(context: Context, transaction: Transaction): Promise<void> {
  const agentId = await context.tallies.anyDeliverer();
  if (agentId !== null) await openFirstDepot(context, transaction, agentId);
}

export function addDepot(
  context: Context,
  staffId: string,
  { commandId, ...details }: Details & { commandId: string },
): Promise<Depot> {
  return context.transact(async (transaction) => {
    await context.depots.lock();
    await houseEarlierGoods(context, transaction);
    const others = await context.depots.all();
    const madeBy = `${staffId}:${commandId}`;
    const earlier = others.find((depot) => depot.madeBy === madeBy);
    if (earlier) return earlier;
    refuseNamesake(others, details);
    if (others.length >= MOST_DEPOTS) throw refuse('tooManyDepots', { most: MOST_DEPOTS });
    const id = others.length === 0 ? FIRST_DEPOT_ID : newId();
    audit(transaction, staffId, 'depotAdded', { kind: 'system', id }, details);
    return save(context, transaction, { id, version: 1, ...details, clerkIds: [], madeBy });
  });
}

export function editDepot(
  context: Context,
  staffId: string,
  { depotId, ...details }: Details & { depotId: string },
): Promise<Depot> {
  return context.transact(async (transaction) => {
    await context.depots.lock();
    const before = await findDepot(context, depotId);
    const { name, state, address } = details;
    if (before.name === name && before.state === state && before.address === address) return before;
    const others = (await context.depots.all()).filter(({ id }) => id !== depotId);
    if (before.name !== name) refuseNamesake(others, details);
    audit(
      transaction,
      staffId,
      'depotEdited',
      { kind: 'system', id: depotId },
      { ...details, was: before.name },
    );
    return save(context, transaction, { ...before, ...details, version: before.version + 1 });
  });
}

export function setDepotClosed(
  context: Context,
  staffId: string,
  { depotId: id, closed }: { depotId: string; closed: boolean },
): Promise<void> {
  return context.transact(async (transaction) => {
    await context.depots.lock();
    const before = await findDepot(context, id);
    if (isOpen(before) !== closed) return;
    if (closed && (await context.depots.all()).filter(isOpen).length === 1) throw refuse('lastOpenDepot');
    const action = closed ? 'depotClosed' : 'depotReopened';
    audit(transaction, staffId, action, { kind: 'system', id }, { name: before.name });
    await save(context, transaction, { ...before, closed, version: before.version + 1 });
  });
}

export function setDepotClerk(
  context: Context,
  staffId: string,
  { depotId, clerkId, works }: { depotId: string; clerkId: string; works: boolean },
): Promise<void> {
  return context.transact(async (transaction) => {
    const before = await findDepot(context, depotId);
    if (before.clerkIds.includes(clerkId) === works) return;
    if (works && !(await context.users.get(clerkId))?.isStaff) throw refuse('notAClerk');
    const clerkIds = works ? [...before.clerkIds, clerkId] : before.clerkIds.filter((id) => id !== clerkId);
    const action = works ? 'clerkAdded' : 'clerkRemoved';
    audit(transaction, staffId, action, { kind: 'user', id: clerkId }, { name: before.name });
    await save(context, transaction, { ...before, clerkIds, version: before.version + 1 });
  });
}
