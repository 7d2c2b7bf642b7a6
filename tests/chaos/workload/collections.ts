import { isDeepStrictEqual } from 'node:util';
import { addDays, lagosDay } from '@tunlo/units/time';
import { errorResponseOf } from '../../../web/src/lib/errors.ts';
import type { Person } from '../../support/people.ts';
import type { Cast } from './cast.ts';
import { type RunContext, retryCommand } from './phone.ts';

const GRAMS = 30_000;
const DOOR = { address: '4 Oba Close', lga: 'Ikeja' };

type Acknowledge = (what: string, isThere: () => Promise<boolean>) => void;

async function collectionNews({ api }: Person): Promise<string[]> {
  const { items } = await api.inbox.list.query({});
  return items.flatMap(({ message }) => /news\.collection(\w+)/.exec(message.code)?.[1] ?? []).sort();
}

/** Two newcomers agree a visit at the second try. It must be on the round once, and each move told once. */
export async function arrangeCollection(
  context: RunContext,
  { traded }: Cast,
  { seller, agent }: { seller: Person; agent: Person },
  acknowledged: Acknowledge,
): Promise<void> {
  const date = addDays(lagosDay(new Date().toISOString()), 2);
  await agent.api.agents.setCollects.mutate({ collects: { minimumGrams: GRAMS, lgas: [DOOR.lga] } });
  for (const { id: productId } of traded.slice(0, 1))
    await seller.api.bin.setLine.mutate({ productId, weightGrams: GRAMS });
  const submitted = await seller.api.bin.submit
    .mutate({ agentId: agent.id, collection: { ...DOOR, date, window: 'morning' } })
    .catch((error: unknown): null => {
      // While NATS is down, cart has not heard that this agent collects.
      if (errorResponseOf(error)?.refusal?.code === 'cart.notCollectedThere') return null;
      throw error;
    });
  if (!submitted) return;

  const binId = submitted.id;
  await retryCommand(context, 'offer', (commandId) =>
    agent.api.collections.arrange.mutate({ binId, status: 'offered', date, window: 'afternoon', commandId }),
  );
  await retryCommand(context, 'accept', (commandId) =>
    seller.api.collections.arrange.mutate({ binId, status: 'accepted', commandId }),
  );
  acknowledged(`the collection of bin ${binId}`, async () => {
    const { days } = await agent.api.collections.rounds.query();
    const stops = days
      .flatMap((day) => day.stops)
      .map(({ id, collection }) => [id, collection.window, collection.address]);
    return isDeepStrictEqual(stops, [[binId, 'afternoon', DOOR.address]]);
  });
  acknowledged(`one message for each move of bin ${binId}`, async () =>
    isDeepStrictEqual(await Promise.all([seller, agent].map(collectionNews)), [
      ['Offered'],
      ['Accepted', 'Requested'],
    ]),
  );
}
