import { serviceNames } from '@tunlo/contracts/services';
import { APP_NAME, type Reading, type Rig } from '../rig.ts';
import { makeSale, newPair, untilPaid } from '../trade.ts';
import { untilRested } from '../usage.ts';
import { screensOf } from './screens.ts';
import type { Stock } from './stock.ts';

/** Registering, a whole sale with all that follows from it, and every list. */
async function useEverything(rig: Rig, stock: Stock): Promise<void> {
  const pair = await newPair(rig);
  const binId = await makeSale(pair);
  await untilPaid(pair, [binId]);
  await stock.operator.api.operator.sales.receive.mutate({ binIds: [binId] });
  await stock.operator.api.operator.money.position.query();
  for (const [, read] of screensOf(stock)) await read();
  await untilRested(rig.demo.processes());
}

/** Has MongoDB's profiler record each operation whose plan was to scan a collection. */
export async function scans(rig: Rig, stock: Stock): Promise<Reading[]> {
  const databases = serviceNames.map(rig.databaseOf);
  for (const db of databases)
    await db.command({ profile: 1, filter: { planSummary: { $regex: 'COLLSCAN' } } });
  await useEverything(rig, stock);

  const scanned: string[] = [];
  for (const db of databases) {
    // A scan of the bench's own shows that the profiler was watching.
    await db.collection('meta').findOne({ unindexed: true });
    await db.command({ profile: 0, filter: 'unset' });
    const found = await db.collection('system.profile').find().toArray();
    if (!found.some(({ appName }) => appName === APP_NAME))
      throw new Error('The profiler missed a known scan.');
    scanned.push(...found.filter(({ appName }) => appName !== APP_NAME).map(({ ns }) => ns));
  }
  const measure = scanned.length > 0 ? `scans of ${[...new Set(scanned)].join(', ')}` : 'collection scans';
  return [{ measure, value: scanned.length, unit: 'scans', target: { under: 1 } }];
}
