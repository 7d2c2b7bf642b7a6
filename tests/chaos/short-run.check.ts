import { afterAll, beforeAll, expect, test } from 'vitest';
import { broken } from './checks/judge.ts';
import { inflict } from './faults/inflict.ts';
import { deleteStore, kill, pause, poison, provider } from './faults/plan.ts';
import { backlogOf, type Sources } from './readings/gather.ts';
import { examine, runChaos } from './run.ts';
import { openStage, type Stage } from './stage.ts';

/** MongoDB's death comes after the others', and ends any transaction that they left open. */
const faults = [
  ...[provider('lose-reply'), poison, pause('settlement'), kill('cart'), kill('bff')],
  ...[kill('mongodb'), provider('reverse'), deleteStore],
];

let stage: Stage;
let sources: Sources;

beforeAll(async () => {
  stage = await openStage({ settlement: 2 }, new AbortController().signal);
  sources = await runChaos(stage, { seed: 1, sales: 48, sellers: 6, agents: 2, faults });
});

afterAll(async () => {
  await stage?.close();
  await stage?.demo.remove();
});

test('a short run breaks no claim', async () => {
  const { verdicts, evidence } = await examine(sources, 180_000);
  expect(broken(verdicts)).toEqual([]);
  expect(evidence.bins).toHaveLength(48);
  expect(sources.journal.depot.dispatches).not.toEqual([]);
});

test('without its memory of events and news, the notification service is caught telling people twice', async () => {
  const database = stage.database('notification');
  await database.collection('handled_events').deleteMany();
  await database.collection('notifications').updateMany({}, [{ $set: { key: '$_id' } }]);

  await inflict(stage, deleteStore, sources.journal);
  await expect.poll(() => backlogOf(sources), { timeout: 120_000, interval: 250 }).toEqual([]);

  const verdicts = broken((await examine(sources, 0)).verdicts);
  expect(verdicts.find(({ claim }) => claim === 'inboxes')?.violations).toContainEqual(
    expect.stringContaining('has twice {"code":"notification.news.sold"'),
  );
  // A collection's errand counts its messages too.
  const others = verdicts.filter(({ claim }) => claim !== 'inboxes' && claim !== 'projections');
  expect(
    others.flatMap(({ violations }) => violations).filter((each) => !each.startsWith('one message')),
  ).toEqual([]);
});
