import { allItems } from '@tunlo/contracts/page';
import { balanceColumns } from '@tunlo/contracts/settlement/stock';
import { sumOf } from '@tunlo/units/money';
import { addDays, DAY_MS, lagosDay } from '@tunlo/units/time';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { balanceKobo } from '../domain/ledger.ts';
import { reason } from '../market.fixtures.ts';
import { Model } from './model.fixtures.ts';
import { type Invoice, type Item, part, type Receipt } from './model-terms.fixtures.ts';
import { done, once, startTrade, type Trade } from './selling.fixtures.ts';
import { depotsIn, type Received } from './stock.fixtures.ts';

const SEED = Number(process.env.SEED ?? 2027);
const STEPS = 70;
const MATERIALS = ['pet', 'tin'];
const ACTS = ['receive', 'correct', 'count', 'move', 'dispatch', 'pay', 'credit', 'cancel'] as const;

/** Thousandths of what there is: often some, at times all of it, and at times too much. */
const share = fc.oneof(
  { weight: 3, arbitrary: fc.integer({ min: 1, max: 999 }) },
  fc.constantFrom(1000, 1100),
);
const random = fc.sample(
  fc.noBias(
    fc.record({
      act: fc.constantFrom(...ACTS, 'receive', 'dispatch'),
      daysLater: fc.constantFrom(0, 0, 1, 4),
      /** Chooses the depot, load or invoice. */
      which: fc.nat(),
      buyer: fc.nat(),
      materials: fc.shuffledSubarray(MATERIALS, { minLength: 1 }),
      grams: fc.integer({ min: 1000, max: 90_000 }),
      naira: fc.integer({ min: 20, max: 900 }),
      share,
    }),
  ),
  { seed: SEED, numRuns: STEPS },
);
type Step = (typeof random)[number];

/** Runs of acts on one holding that chance seldom makes. An act is followed by its `share` and its `which`. */
const RUNS = [
  'receive 1100, dispatch 1000, cancel, correct 1000',
  'receive 1000, dispatch 1000, correct 600, cancel, correct 1000, cancel',
  'receive 600, dispatch 1000, receive 1000, correct 1000 1',
  'receive 1000, dispatch 400, count 1100, cancel',
  'receive 1000, dispatch 1000, count 1000, correct 600',
  'receive 1100, count 800, correct 900, correct 700',
];
const scripted = RUNS.flatMap((run) =>
  [...run.split(', '), 'dispatch 1000'].map((words, place): Step => {
    const [act, share = 0, which = 0] = words.split(' ');
    const common = { daysLater: 0, buyer: 0, materials: ['pet'], grams: 50_000, naira: 300 - 30 * place };
    return { ...common, act: act as Step['act'], share: Number(share), which: Number(which) };
  }),
);
const steps = [...scripted, ...random];

const model = new Model();
const loads: { received: Received; receipts: Receipt[] }[] = [];
const invoices: { id: string; traceToken: string; modelled: Invoice }[] = [];
let trade: Trade;
let depots: ReturnType<typeof depotsIn>;
let depotIds: string[];
let buyerIds: string[];

beforeAll(async () => {
  trade = await startTrade({ PAYOUT_PROVIDER: 'manual' });
  depots = depotsIn(trade.market);
  depotIds = [await depots.add('Ikeja'), await depots.add('Kano')];
  buyerIds = [trade.buyer.id, (await trade.addBuyer('Beta Glass')).id];
});
afterAll(() => trade.market.stop());

const pick = <T>(choices: T[], which: number) => choices[which % choices.length] as T;
const shareIn = ({ share }: Step, whole: number) => Math.max(1, part(whole, share, 1000));
const inKg = (items: Item[]) =>
  Object.fromEntries(items.map((item) => [item.productId, item.weightGrams / 1000]));

function itemsAt(depotId: string, step: Step): Item[] {
  return step.materials.map((productId) => ({
    productId,
    weightGrams: shareIn(step, model.held(depotId, productId).weightGrams),
  }));
}

async function refused(attempt: Promise<unknown>, code: string) {
  await expect(attempt).rejects.toMatchObject({ code: expect.stringMatching(code) });
  return 'refused' as const;
}

/** Each does one thing to Tunlo and to the model, or sees Tunlo refuse what the model cannot do. */
const acts: Record<Step['act'], (step: Step) => Promise<'done' | 'refused' | 'skipped'>> = {
  async receive(step) {
    const { which, materials, grams, naira } = step;
    const depotId = pick(depotIds, which);
    const bin = (place: number) =>
      materials.map((id, index): [string, number, number] => [id, (grams + index) / 1000, naira + 7 * place]);
    const receipts = materials.map((productId, index) => {
      const valueKobo = sumOf([0, 1], (place) => part((naira + 7 * place) * 100, grams + index, 1000));
      const weightGrams = 2 * (grams + index);
      return model.receive(depotId, productId, { weightGrams, valueKobo }, shareIn(step, weightGrams));
    });
    const received = await depots.receive(depotId, [{ lines: bin(0) }, { lines: bin(1) }], inKg(receipts));
    loads.push({ received, receipts });
    return 'done';
  },

  async correct(step) {
    const load = pick(loads.slice(-3).reverse(), step.which);
    if (!load) return 'skipped';
    for (const receipt of load.receipts) model.reweigh(receipt, shareIn(step, receipt.sold.weightGrams));
    load.received = await depots.correct(load.received, inKg(load.receipts));
    return 'done';
  },

  async count(step) {
    const depotId = pick(depotIds, step.which);
    const items = itemsAt(depotId, step);
    const named = items.map((item) => ({ ...item, names: { en: item.productId } }));
    await trade.office().countStock({ ...once(), depotId, items: named, reason });
    for (const item of items) model.count(depotId, item);
    return 'done';
  },

  async move(step) {
    const [fromId, toId] = [pick(depotIds, step.which), pick(depotIds, step.which + 1)];
    const items = itemsAt(fromId, step);
    const moving = depots.move(fromId, toId, inKg(items));
    if (!model.has(fromId, items)) return refused(moving, 'stock.');
    await moving;
    for (const item of items) model.move(fromId, toId, item);
    return 'done';
  },

  async dispatch(step) {
    const [depotId, buyerId] = [pick(depotIds, step.which), pick(buyerIds, step.buyer)];
    const items = itemsAt(depotId, step).map((item) => ({ ...item, koboPerKg: step.naira * 133 }));
    const dispatching = trade.office().dispatchGoods({ ...once(), depotId, buyerId, items });
    if (!model.has(depotId, items)) return refused(dispatching, 'stock.');
    const dispatch = done(await dispatching);
    const modelled = model.dispatch(depotId, buyerId, items);
    expect(dispatch).toMatchObject({ invoiceNumber: invoices.length + 1, totalKobo: modelled.balanceKobo });
    invoices.push({ ...dispatch, modelled });
    return 'done';
  },

  async pay(step) {
    const invoice = pick(invoices, step.which);
    if (!invoice) return 'skipped';
    const { id: dispatchId, modelled } = invoice;
    const settledKobo = shareIn(step, Math.max(0, modelled.balanceKobo));
    const withheldKobo = Math.floor(settledKobo / 50);
    const payment = { amountKobo: settledKobo - withheldKobo, withheldKobo, reference: once().commandId };
    const paying = trade.office().recordBuyerPayment({ ...once(), dispatchId, ...payment });
    if (settledKobo > modelled.balanceKobo) return refused(paying, 'moreThanOutstanding');
    await paying;
    model.pay(modelled, payment.amountKobo, withheldKobo);
    return 'done';
  },

  async credit(step) {
    const invoice = pick(invoices, step.which);
    if (!invoice) return 'skipped';
    const netKobo = shareIn(step, invoice.modelled.netLeftKobo);
    const crediting = trade.office().creditInvoice({ ...once(), dispatchId: invoice.id, netKobo, reason });
    if (netKobo > invoice.modelled.netLeftKobo) return refused(crediting, 'moreThanNet');
    await crediting;
    model.credit(invoice.modelled, netKobo);
    return 'done';
  },

  async cancel(step) {
    const invoice = pick(invoices.slice(-2).reverse(), step.which);
    if (!invoice) return 'skipped';
    const cancelling = trade.office().cancelDispatch({ ...once(), dispatchId: invoice.id, reason });
    const why = model.whyNotCancel(invoice.modelled);
    if (why) return refused(cancelling, why);
    await cancelling;
    model.cancel(invoice.modelled);
    return 'done';
  },
};

const NONE = { weightGrams: 0, valueKobo: 0 };
const UNTOUCHED = Object.fromEntries(balanceColumns.map((column) => [column, NONE]));

async function expectTunloToMatch(after: string) {
  const office = trade.office();
  const from = addDays(model.day, -10);
  const [stocks, { rows }, { balancesKobo }, buyers] = await Promise.all([
    Promise.all(depotIds.map((depotId) => office.depotStock({ depotId }))),
    office.massBalance({ from }),
    office.position(),
    office.buyers({}),
  ]);
  for (const { depot, lines } of stocks) {
    for (const productId of MATERIALS) {
      const what = `${productId} at ${depot.name}, ${after}`;
      const line = lines.find((each) => each.productId === productId);
      expect(line ?? NONE, `the stock of ${what}`).toMatchObject(model.held(depot.id, productId));
      const row = rows.find((each) => each.depotId === depot.id && each.productId === productId);
      expect(row ?? UNTOUCHED, `the mass balance of ${what}`).toMatchObject(
        model.massBalance(depot.id, productId, from),
      );
    }
  }
  expect(balancesKobo, `the ledger ${after}`).toMatchObject(model.ledger());
  for (const id of buyerIds)
    expect(buyers.items.find((buyer) => buyer.id === id)?.debt, `a debt ${after}`).toMatchObject(
      model.debt(id),
    );
}

test(`mass and money follow a simple model through random trade (seed ${SEED})`, async () => {
  const { market, office } = trade;
  // At noon, so that no step straddles two days.
  market.world.clock.set(`${addDays(lagosDay(market.world.clock.now()), 1)}T11:00:00.000Z`);
  const outcomes = new Set<string>();
  for (const [index, step] of steps.entries()) {
    market.world.clock.advance(step.daysLater * DAY_MS + 1);
    model.day = lagosDay(market.world.clock.now());
    outcomes.add(`${step.act} ${await acts[step.act](step)}`);
    await expectTunloToMatch(`after step ${index}, ${JSON.stringify(step)}`);
  }
  expect([...outcomes]).toEqual(
    expect.arrayContaining([...ACTS.map((act) => `${act} done`), 'dispatch refused']),
  );

  const entries = await allItems((page) => office().ledgerReport(page));
  for (const [account, kobo] of Object.entries(model.ledger()))
    expect(balanceKobo(entries, account as keyof ReturnType<Model['ledger']>), account).toBe(kobo);
  for (const { traceToken: token, modelled } of invoices) {
    const { weightGrams, origins, materials } = await office().trace({ token });
    expect(weightGrams).toBe(sumOf(modelled.goods, (item) => item.weightGrams));
    const untracedGrams = sumOf(materials, (material) => material.untracedGrams);
    expect(sumOf(origins, (origin) => origin.weightGrams) + untracedGrams).toBe(weightGrams);
  }
  const sales = loads.flatMap(({ received }) => received.sales);
  const { differences } = await market.reconcile(sales.map((sale) => ({ sale, status: 'received' })));
  expect(differences).toEqual([]);
});
