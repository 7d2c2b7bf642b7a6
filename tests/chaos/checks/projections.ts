import type { ServiceName } from '@tunlo/contracts/services';
import { sumOf } from '@tunlo/units/money';
import { gramsOf, type Journal } from '../journal.ts';
import { differs, indexBy } from './compare.ts';
import type { Evidence, Finding, ProjectionReading } from './evidence.ts';

/** The services that consume BinSold. */
const POISON_READERS: readonly ServiceName[] = ['agent', 'notification', 'settlement'];

function behind({ name, owned, kept }: ProjectionReading): string[] {
  if (Object.keys(owned).length === 0) return [`${name} has no originals to be compared with`];
  const ids = Object.keys({ ...owned, ...kept });
  return ids.flatMap((id) => differs(`version of ${id} in ${name}`, kept[id], owned[id]));
}

export function projectionsCaughtUp(
  { sales }: Journal,
  { projections, agents, bins, backlog }: Evidence,
): Finding {
  const boughtBy = indexBy(sales, ({ agentId }) => agentId);
  const records = sumOf(projections, ({ kept }) => Object.keys(kept).length);
  return {
    checked: `${records} records in ${projections.length} projections, ${agents.length} agents' books, ${bins.length} bins`,
    violations: [
      ...backlog.map(
        ({ queue, events }) => `${queue}: ${events === null ? 'gone' : `${events} events wait`}`,
      ),
      ...projections.flatMap(behind),
      ...agents.flatMap(({ id, ...book }) => {
        const bought = boughtBy(id);
        const expected = { sales: bought.length, receivedGrams: sumOf(bought, gramsOf), stockGrams: 0 };
        return differs(`book of agent ${id}`, book, expected);
      }),
      ...bins
        .filter(({ sale }) => sale && !(sale.sellerPaid && sale.agentPaid))
        .map(({ id }) => `bin ${id} does not show as paid`),
    ],
  };
}

/** The run takes no operator's remedy, so it is enough that none was asked for. Only poison may be parked. */
export function nobodySteppedIn({ poisons }: Journal, { parked, callsForOperator }: Evidence): Finding {
  const parkedAs = indexBy(parked, ({ payload }) => payload);
  return {
    checked: `alerts, the console, ${parked.length} parked events`,
    violations: [
      ...callsForOperator.map((call) => `the operator was called for: ${JSON.stringify(call)}`),
      ...parked
        .filter(({ payload }) => !poisons.includes(payload))
        .map(({ service, error }) => `${service} parked a sound event: ${error}`),
      ...poisons.flatMap((payload, index) => {
        const parkers = parkedAs(payload).map(({ service }) => service);
        return differs(`who parked poison ${index + 1}`, parkers.toSorted(), POISON_READERS);
      }),
    ],
  };
}
