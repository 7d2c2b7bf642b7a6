import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { cartApi } from '@tunlo/contracts/cart/api';
import { settlementApi } from '@tunlo/contracts/settlement/api';
import type { Reconciliation } from '@tunlo/contracts/settlement/reports';
import { createLog } from '@tunlo/service-kit/log';
import { MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import { durationMs } from '../marketplace/duration.ts';
import { type Books, reconcile, type Scope } from '../marketplace/reconciliation.ts';
import { SETTINGS_HELP, service } from '../marketplace/services.ts';
import { counted, explain, inEnglish } from '../wording.ts';

const RETRY_MS = 5 * MINUTE_MS;

export const help = `Usage: tunlo reconcile [--full] [--grace 60s] [--every 6h]

Checks the cart service's sales against the ledger, and the ledger against the payout provider. It names each
difference, and exits with 1 if there is any. It changes no money. The operator sees the result in the console.
It checks what has changed since its last run, and whatever differed then.

  --full   Check everything, as after a restore or an edit of the data
  --grace  What happened this recently may still be on its way, and is no difference yet (default 60s)
  --every  Keep running, and check whenever the last check is this old. Results are logged as JSON

${SETTINGS_HELP}
RECONCILER_TOKEN may stand in for the key.`;

export async function run(args: string[]): Promise<void> {
  const options = {
    grace: { type: 'string', default: '60s' },
    every: { type: 'string' },
    full: { type: 'boolean' },
  } as const;
  const { values } = parseArgs({ args, options });
  const graceSeconds = durationMs('--grace', values.grace, 0) / SECOND_MS;
  const scope = { graceSeconds, fromCheckpoint: !values.full };
  const everyMs = values.every === undefined ? null : durationMs('--every', values.every, SECOND_MS);
  const books = { cart: service('cart', cartApi), settlement: service('settlement', settlementApi) };
  if (everyMs) return keepReconciling(books, scope, everyMs);

  const result = await reconcile(books, scope);
  for (const difference of result.differences) console.info(inEnglish(difference));
  if (result.differenceCount > 0) throw new Error(summaryOf(result));
  console.info(summaryOf(result));
}

function summaryOf({
  since,
  salesChecked,
  transfersChecked,
  differenceCount,
  differences,
}: Reconciliation): string {
  const checked = `Checked ${counted(salesChecked, 'sale')} and ${counted(transfersChecked, 'transfer')}`;
  const shown = differences.length < differenceCount ? ` The first ${differences.length} are listed.` : '';
  const scope = since ? ` It went on from ${since}; --full checks everything.` : '';
  return `${checked}: ${differenceCount === 0 ? 'no differences' : counted(differenceCount, 'difference')}.${shown}${scope}`;
}

/** The last check is on record in settlement, so a restart neither repeats one nor puts the next off. */
async function keepReconciling(books: Books, scope: Scope, everyMs: number): Promise<never> {
  const log = createLog('reconciler', 'info');
  // A check that is cut short leaves nothing to clear up.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
  for (;;) {
    try {
      const last = await books.settlement.lastReconciliation();
      const waitMs = last?.finishedAt ? Date.parse(last.finishedAt) + everyMs - Date.now() : 0;
      if (waitMs > 0) await sleep(waitMs);
      const result = await reconcile(books, scope);
      const differences = result.differences.map(inEnglish);
      log[differences.length > 0 ? 'error' : 'info']({ differences }, summaryOf(result));
    } catch (error) {
      log.error(`The check could not be finished: ${explain(error)}`);
      await sleep(Math.min(everyMs, RETRY_MS));
    }
  }
}
