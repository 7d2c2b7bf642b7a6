import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Answered, BACKUP, FORMATS, SANDBOX, writeFixture } from '../fixture.ts';
import { callSandbox } from '../provider.ts';
import { type Stack, startStack } from '../stack.ts';
import { readEverything, withoutWhatIsNew } from './answers.ts';
import { addSales, addUnsoldBins, addWalkIns, leaveBinsWaiting } from './bins.ts';
import { type Context, newSeller, openContext, transferOutside, until } from './context.ts';
import {
  addHolds,
  addPaused,
  addUnpayable,
  LAST_FLOAT_KOBO,
  LOW_MINIMUM,
  leaveUnsent,
  payByHand,
} from './dues.ts';
import { type Agents, addAgents, addPersonalRows, addProducts } from './opening.ts';

const USAGE = 'Usage: npm run upgrade:backup -- <format> <built checkout of the release>';

/** Weekday mornings, far from any midnight. They are long past, so that every run of the test sets the clock back. */
const OPENING_DAY = '2025-03-04T09:00:00.000Z';
const BACKUP_DAY = '2025-03-12T09:00:00.000Z';
/** Longer than any service waits between rounds of the work that an event leaves. */
const QUIET_MS = 6000;

/** Answers with the reference of the payout that the provider has at another amount. */
async function trade(context: Context, agents: Agents): Promise<string> {
  const { stack } = context;
  await leaveBinsWaiting(context, agents);
  stack.setClock(BACKUP_DAY);
  await stack.startServices(LOW_MINIMUM);
  for (const step of [addUnsoldBins, addSales, addWalkIns, addHolds, addUnpayable])
    await step(context, agents);
  await addPersonalRows(context);
  const unsent = await leaveUnsent(context, agents);

  await stack.startServices({ PAYOUT_PROVIDER: 'manual' });
  await payByHand(context, agents);
  await callSandbox(stack, 'PUT /float', { balance: 300_00 });
  await transferOutside(context);
  await transferOutside(context);

  await stack.startServices();
  await addPaused(context, agents, unsent);
  await stack.tunlo('reconcile', '--grace', '0s').catch((error: Error) => {
    if (!/\d+ differences/.test(error.message)) throw error;
  });
  return unsent.mismatched;
}

function readOnceQuiet(context: Context, takenAt: string): Promise<Answered[]> {
  let earlier: Answered[] = [];
  return until('the answers to stop changing', async () => {
    await sleep(QUIET_MS);
    const [before, after] = [
      earlier,
      withoutWhatIsNew(await readEverything(context), takenAt, context.stack.now()),
    ];
    earlier = after;
    return isDeepStrictEqual(before, after) && after;
  });
}

/** The backup catches a sale and a new price that are unpublished, and messages that are unsent. */
async function backUpInMidFlow(context: Context, { verified }: Agents, file: string): Promise<string> {
  const { stack, market, operator } = context;
  await callSandbox(stack, 'PUT /faults', { sms: 'down', email: 'down' });
  const seller = await newSeller(context, 'unpublished');
  const { id: binId } = await market.sale(seller, verified, { until: 'validated', cash: true });
  const { id: productId } = await market.product('Cartons');
  await readOnceQuiet(context, stack.now());
  return stack.withoutNats(async () => {
    // In cash: a due's reason would depend on whether a restored service had found the stray transfer yet.
    await seller.api.bin.sell.mutate({ binId, payment: { method: 'cash' } });
    await operator.api.operator.products.edit.mutate({ productId, koboPerKg: 110_00 });
    const takenAt = stack.now();
    await stack.tunlo('backup', file);
    return takenAt;
  });
}

/** The transfer at the wrong amount is left out, as if recalled: while it stands, no books can reconcile. */
async function saveSandbox(stack: Stack, to: string, mismatched: string): Promise<void> {
  for (const table of ['transfers', 'recipients', 'funding']) {
    const lines = (await readFile(join(stack.sandboxFolder, `${table}.jsonl`), 'utf8')).split('\n');
    await writeFile(
      join(to, `${table}.jsonl`),
      lines.filter((line) => !line.includes(mismatched)).join('\n'),
    );
  }
  // The float is read next, and must be as the saved sandbox will give it.
  await callSandbox(stack, 'PUT /float', { balance: LAST_FLOAT_KOBO });
}

async function make(stack: Stack, folder: string, commit: string): Promise<void> {
  stack.setClock(OPENING_DAY);
  await stack.startServices();
  const context = await openContext(stack);
  await addProducts(context);
  const agents = await addAgents(context);
  const mismatched = await trade(context, agents);

  await mkdir(join(folder, SANDBOX), { recursive: true });
  const takenAt = await backUpInMidFlow(context, agents, join(folder, BACKUP));
  await saveSandbox(stack, join(folder, SANDBOX), mismatched);
  const answers = await readOnceQuiet(context, takenAt);
  const people = context.people.map(({ username, id, password, cookies }) => [
    username,
    { id, password, cookies: Object.fromEntries(cookies) },
  ]);
  const manifest = {
    notice: 'Test data. The people are invented, and the keys and tokens open nothing but this backup.',
    commit,
    takenAt,
    // The sandbox takes any key, and one that looks real would alarm a scanner.
    testKeys: { ...stack.secrets, PAYSTACK_SECRET_KEY: 'test-data', TERMII_API_KEY: 'test-data' },
    people: Object.fromEntries(people),
    walkInCodes: context.walkInCodes,
  };
  await writeFixture(folder, { manifest, answers });
}

const [format, checkout] = process.argv.slice(2);
if (!format || !checkout) throw new Error(USAGE);
const folder = join(FORMATS, format);
if (existsSync(folder)) throw new Error(`${folder} exists already. A format's backup is made once.`);
const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: checkout, encoding: 'utf8' }).trim();
const stack = await startStack(resolve(checkout));
await make(stack, folder, commit).finally(stack.stop);
console.info(`Made ${folder}.`);
