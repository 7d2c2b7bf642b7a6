import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import { hoursOf, type LastDoor, type Round, type Rounds, type Stop } from '@tunlo/contracts/cart/collection';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { waitingStatuses } from '@tunlo/contracts/cart/statuses';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import { allItems, type PageRequest } from '@tunlo/contracts/page';
import type { Point } from '@tunlo/nigeria/distance';
import { centreOf, parsePlace } from '@tunlo/nigeria/places';
import { sumOf } from '@tunlo/units/money';
import type { Cart } from '../cart.ts';
import { planRound } from '../domain/collection/round.ts';
import { readSpot } from '../domain/collection/spot.ts';
import type { Person } from '../domain/context.ts';
import { presentPage } from './present.ts';

export async function lastDoor({ doors, sealer }: Cart, { userId }: Person): Promise<LastDoor | null> {
  const door = await doors.get(userId);
  if (!door) return null;
  const { state, lga, sealedSpot, sellerMissed } = door;
  return { ...readSpot(sealer.open(sealedSpot)), state, lga, missedVisits: sellerMissed };
}

function baseOf({ id, place, collects }: AgentSnapshot): Point {
  const known = parsePlace(place);
  if (!known.ok) throw new Error(`Agent ${id} is in no known place`);
  return collects?.base ?? centreOf(known.value);
}

function roundOn(date: string, agent: AgentSnapshot, accepted: readonly Stop[]): Round {
  const stops = accepted.filter(({ collection }: Stop): boolean => collection.date === date);
  return {
    date,
    stops: planRound(baseOf(agent), stops),
    weightGrams: sumOf(stops, ({ weightGrams }: Stop): number => weightGrams),
    totalKobo: sumOf(stops, ({ totalKobo }: Stop): number => totalKobo),
  };
}

export async function rounds(cart: Cart, caller: Person): Promise<Rounds> {
  const agent = await cart.agents.get(caller.userId);
  if (!agent) throw refuse('agentsOnly');
  const filter = { agentId: agent.id, statuses: waitingStatuses, withCollection: true };
  const bins = await allItems(async (request: PageRequest) =>
    presentPage(cart, caller, await cart.lists.page(filter, request)),
  );
  const stops = bins
    .filter((bin: BinSummary): bin is Stop => bin.collection !== undefined)
    .sort((a: Stop, b: Stop): number => hoursOf(a.collection).from.localeCompare(hoursOf(b.collection).from));
  const accepted = stops.filter(({ collection }: Stop): boolean => collection.status === 'accepted');
  const dates = new Set(accepted.map(({ collection }: Stop): string => collection.date));
  return {
    days: [...dates].map((date: string): Round => roundOn(date, agent, accepted)),
    unsettled: stops.filter(
      ({ status, collection }: Stop): boolean =>
        status === 'submitted' && collection.status !== 'accepted' && collection.status !== 'cancelled',
    ),
  };
}
