import { watchForScans } from '../../support/collection-scans.ts';
import type { Reading, Rig } from '../rig.ts';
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

export async function scans(rig: Rig, stock: Stock): Promise<Reading[]> {
  const scansSince = await watchForScans(rig.demo.settings());
  await useEverything(rig, stock);
  const scanned = await scansSince();
  for (const scan of new Set(scanned)) console.error(scan);
  return [{ measure: 'collection scans', value: scanned.length, unit: 'scans', target: { under: 1 } }];
}
