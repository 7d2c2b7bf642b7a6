import { sale as saleSchema } from '@tunlo/contracts/cart/sale';
import { addMs, HOUR_MS } from '@tunlo/units/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  agent,
  agentOf,
  by,
  catalogue,
  clerk,
  forCash,
  given,
  productOf,
  refusalOf,
  START,
  seller,
  view,
} from './bin.fixtures.ts';
import { type Bin, isSold } from './bin.ts';
import type { Actor } from './context.ts';
import { type Decision, decision } from './decision.ts';
import { clear, removeLine, setLine } from './editing.ts';
import { follow, type Model, profitOf, type Step, step, totalOf } from './model.fixtures.ts';
import { receiveLoad } from './receiving.ts';
import { sell } from './selling.ts';
import { decline, submit, withdraw } from './submitting.ts';
import { validate } from './validating.ts';
import { addLine, regradeLine, rejectLine, weigh } from './weighing.ts';

const seed = 20_270_301;

function contextOf({ hour, prices, storage, states }: Model, actor: Actor) {
  const products = ['pet', 'cans', 'copper'].map((id) => {
    const own = Object.entries(prices).flatMap(([key, kobo]) =>
      key.startsWith(`${id}@`) ? [[key.slice(id.length + 1), kobo]] : [],
    );
    return productOf(id, 0, {
      koboPerKg: prices[id],
      statePrices: Object.fromEntries(own),
      storageKoboPerKg: storage[id],
    });
  });
  const homeStates = new Map([[seller.userId, states.seller]]);
  return by(actor, { now: addMs(START, hour * HOUR_MS), products: catalogue(...products), homeStates });
}

function decide(bin: Bin, action: Step, model: Model): Decision {
  const [asSeller, asAgent] = [contextOf(model, seller), contextOf(model, agent)];
  const toAgent = {
    submissionId: 'first',
    agent: agentOf('agent', { place: { state: model.states.agent, lga: '' } }),
  };
  // biome-ignore format: it reads as a table
  switch (action.name) {
    case 'set':      return setLine(bin, action, asSeller);
    case 'remove':   return removeLine(bin, action, asSeller);
    case 'clear':    return clear(bin, asSeller);
    case 'submit':   return submit(bin, toAgent, asSeller);
    case 'withdraw': return withdraw(bin, asSeller);
    case 'sell':     return sell(bin, forCash, asSeller);
    case 'weigh':    return weigh(bin, { ...action, confirmed: true }, asAgent);
    case 'add':      return addLine(bin, { ...action, confirmed: true }, asAgent);
    case 'regrade':  return regradeLine(bin, { ...action, confirmed: true }, asAgent);
    case 'reject':   return rejectLine(bin, action, asAgent);
    case 'validate': return validate(bin, { cashOffered: true }, asAgent);
    case 'decline':  return decline(bin, {}, asAgent);
    default:         return decision(bin);
  }
}

test('whatever the two people do, the status, the sum and the profit are those of a simple model', () => {
  let sales = 0;
  const property = fc.property(fc.array(step, { minLength: 30, maxLength: 50 }), (steps) => {
    const prices = { pet: 25_000, cans: 35_000, copper: 800_000 };
    const states = { seller: undefined, agent: 'Lagos', submission: '' };
    const rates = { prices, storage: {}, states, soldProfit: 0 };
    const model: Model = { status: 'open', hour: 0, submittedHour: 0, ...rates, declared: {}, lines: {} };
    let bin = given('open', {});
    for (const action of steps) {
      const before = bin;
      const refused = refusalOf(() => decide(before, action, model));
      const { events, bin: after } = refused ? decision(before) : decide(before, action, model);
      bin = after;
      follow(model, action);

      const { status, totalKobo, profitKobo } = view(bin, contextOf(model, seller));
      expect([status, totalKobo, profitKobo]).toEqual([model.status, totalOf(model), profitOf(model)]);
      expect(bin.revision - before.revision).toBe(bin === before ? 0 : 1);
      for (const { event, data } of events) event.schema.parse(data);
    }
    if (!isSold(bin)) return;
    expect(saleSchema.parse(bin.sale).totalKobo).toBe(totalOf(model));
    sales++;
  });
  fc.assert(property, { seed, numRuns: 150 });
  expect(sales).toBeGreaterThan(25);
});

test("the bins' parts of a shortfall add up to it, and none is more than its sale", () => {
  const grams = fc.integer({ min: 1, max: 99_999 });
  const bins = fc.array(fc.record({ pet: grams, copper: grams }), { minLength: 1, maxLength: 8 });
  const received = fc.nat(400_000);
  const property = fc.property(bins, received, received, (contents, pet, copper) => {
    const sold = contents.map((lines, n) => given('sold', lines, `bin${n}`));
    const materials = Object.entries({ pet, copper }).map(([productId, receivedGrams]) => ({
      productId,
      receivedGrams,
    }));
    const { load, changes } = receiveLoad(sold, { loadId: 'load', materials }, by(clerk));

    const views = changes.map(({ bin }) => view(bin, by(agent)));
    const parts = views.map(({ sale }) => sale?.shortfallKobo ?? Number.NaN);
    expect(parts.reduce((sum, part) => sum + part)).toBe(load.shortfallKobo);
    expect(views.every(({ totalKobo }, n) => Number(parts[n]) >= 0 && Number(parts[n]) <= totalKobo)).toBe(
      true,
    );
    const missing = (id: 'pet' | 'copper', got: number) =>
      Math.max(
        0,
        contents.reduce((sum, bin) => sum + bin[id], -got),
      );
    expect(load.shortfallKobo).toBe(missing('pet', pet) * 25 + missing('copper', copper) * 800);
  });
  fc.assert(property, { seed, numRuns: 150 });
});
