import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Caller } from '@tunlo/contracts/caller';
import { newId } from '@tunlo/service-kit/ids';
import type { ServiceSettings } from '@tunlo/service-kit/settings';
import { openDatabase } from '@tunlo/service-kit/store/database';
import type { Transact } from '@tunlo/service-kit/transaction';
import type { Phrase } from '@tunlo/units/phrase';
import { addMs, DAY_MS } from '@tunlo/units/time';
import { inBooks } from '../../../services/settlement/src/books/keep-books.ts';
import type { Context } from '../../../services/settlement/src/context.ts';
import { openStore } from '../../../services/settlement/src/store/store.ts';
import { addBuyer } from '../../../services/settlement/src/trading/commands/buyers.ts';
import { stockDifferences } from '../../../services/settlement/src/trading/queries/stock-differences.ts';
import { tradeChecks } from '../../../services/settlement/src/trading/queries/trade-checks.ts';
import type { TestDemo } from '../../browser/support/stack.ts';
import { untilRested } from '../usage.ts';
import { type BulkStore, openBulkStore } from './bulk-store.ts';
import { planYear } from './year.ts';

const BUYERS = 40;
const ACTS_AT_ONCE = 300;

/** With one writer nothing needs isolating, and the events would only fill the audit log. */
const transact: Transact = async (work) => {
  const lastSteps: (() => Promise<void>)[] = [];
  const drop = (): void => undefined;
  const result = await work({
    ...{ emit: drop, forget: drop, invalidate: drop, afterCommit: drop },
    beforeCommit: (step) => void lastSteps.push(step),
  });
  for (const step of lastSteps) await step();
  return result;
};

async function liveYear(
  { store, flush, finish }: BulkStore,
  staff: Caller,
  dispatches: number,
): Promise<void> {
  const end = new Date().toISOString();
  let now = addMs(end, -366 * DAY_MS);
  const [clock, rules, payouts] = [
    { now: () => now },
    { mostWithheldBasisPoints: 1000 },
    { state: 'unchecked' },
  ];
  const context = { store, transact, clock, rules, payouts } as Context;
  const buyerIds: string[] = [];
  while (buyerIds.length < BUYERS) {
    const details = { address: '7 Creek Road, Apapa', taxId: '', email: '', phone: '', termsDays: 30 };
    const name = `Recycler ${buyerIds.length + 1} Ltd`;
    buyerIds.push((await addBuyer(context, { commandId: newId(), name, ...details }, staff)).id);
  }
  const depots = (await store.depots.all()).map(({ id, name }) => ({ id, name }));
  const plan = planYear(dispatches, { depots, buyerIds }, end);
  async function playSome(): Promise<void> {
    for (const { at, act } of plan.splice(0, ACTS_AT_ONCE)) {
      now = at;
      await inBooks(context, (books) => act(books, staff));
      await nextTurn();
    }
  }
  // The database takes one batch while the next is worked out.
  while (plan.length > 0) await Promise.all([flush(), playSome()]);
  await finish();
}

/** What reconciliation says of stock and invoices. */
async function differencesIn(context: Context): Promise<Phrase[]> {
  const differences = await stockDifferences(context, true);
  for (const checkPage of tradeChecks) {
    let cursor: string | null = null;
    do {
      const page = await checkPage(context, cursor);
      differences.push(...page.differences);
      cursor = page.nextCursor;
    } while (cursor);
  }
  return differences;
}

/** Writes a year of trade into a business that has only its depots. Its own job adds up the ledger's totals. */
export async function fill(demo: TestDemo, staff: Caller, dispatches: number): Promise<void> {
  const db = await openDatabase('settlement', demo.settings() as unknown as ServiceSettings);
  try {
    const store = openStore(db);
    await liveYear(await openBulkStore(db, store), staff, dispatches);
    while (await store.figures.hasQueue()) await untilRested(demo.processes());
    const differences = await differencesIn({ store, transact } as Context);
    if (differences.length > 0)
      throw new Error(`The year does not reconcile: ${JSON.stringify(differences[0])}`);
  } finally {
    await db.destroy();
  }
}
