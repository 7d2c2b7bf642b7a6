import type { Sale } from '@tunlo/contracts/cart/sale';
import type { Instant } from '@tunlo/units/time';
import type { Books } from '../books/books.ts';
import { isAgents, reconsidered } from '../domain/due.ts';

/** Has the agent's dues for this one sale wait until then, whenever they are booked. Null ends the wait. */
export async function holdForDispute(
  books: Books,
  { binId, agentId }: Sale,
  disputeId: string,
  until: Instant | null,
): Promise<void> {
  const { disputed = [] } = await books.party(agentId);
  const isHolding = disputed.some((hold) => hold.disputeId === disputeId);
  if (isHolding === (until !== null)) return;
  const others = disputed.filter((hold) => hold.disputeId !== disputeId && hold.until > books.now);
  const holds = until ? [...others, { disputeId, binId, until }] : others;
  await books.changeParty(agentId, (agent) => ({ ...agent, disputed: holds }));
  const dues = [...(await books.duesOfSales([binId])), ...(await books.awardsOfSale(binId))].filter(isAgents);
  await books.apply({ dues: dues.map((due) => reconsidered(due, books.now)) });
}
