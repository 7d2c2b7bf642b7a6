import { MAX_LINES } from '@tunlo/contracts/cart/limits';
import { readSaleNumber, saleNumberFrom } from '@tunlo/contracts/cart/sale-number';
import { addMs, DAY_MS, HOUR_MS } from '@tunlo/units/time';
import { describe, expect, test } from 'vitest';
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
  stranger,
  toAgent,
  view,
} from './bin.fixtures.ts';
import { removeLine, setLine } from './editing.ts';
import { sell } from './selling.ts';
import { decline, submit } from './submitting.ts';
import { validate } from './validating.ts';
import { passTime } from './waiting.ts';
import { addLine, regradeLine, rejectLine, weigh } from './weighing.ts';

const noCash = { cashOffered: false };
const after = (ms: number) => addMs(START, ms);
const pet = (weightGrams: number) => ({ productId: 'pet', weightGrams, confirmed: false });

test.each([
  [{ copper: 125 }, 100_000, 250],
  [{ cans: 8200 }, 287_000, 16_400],
  [{ copper: 3_000_000 }, 2_400_000_000, 6_000_000],
])('%o grams sell for %i kobo, with a profit of %i', (grams, totalKobo, profitKobo) => {
  expect(given('sold', grams)).toMatchObject({ sale: { totalKobo, profitKobo } });
  expect(view(given('open', grams), by(seller))).toMatchObject({ totalKobo, profitKobo });
});

describe('prices', () => {
  const products = catalogue(productOf('pet', 300));

  test('are held for 48 hours, after which the agent sees and validates those of the day', () => {
    const bin = given('submitted');
    const inTime = by(agent, { products, now: after(48 * HOUR_MS) });
    const late = { ...inTime, now: after(49 * HOUR_MS) };
    expect(view(validate(bin, noCash, inTime).bin, late).totalKobo).toBe(250_000);
    expect(view(bin, late).totalKobo).toBe(300_000);
    const repriced = view(validate(bin, noCash, late).bin, late);
    expect(repriced.totalKobo).toBe(300_000);
    expect(repriced.timeline.at(-2)?.what).toEqual({
      code: 'cart.timeline.repriced',
      params: { fromKobo: 25_000, toKobo: 30_000 },
    });
  });

  test("a seller's change takes today's price and clears the weighing; an agent's keeps the price", () => {
    const weighed = weigh(given('validated'), pet(7000), by(agent, { products })).bin;
    expect(view(weighed, by(seller)).lines).toMatchObject([
      { declaredGrams: 10_000, weighedGrams: 7000, koboPerKg: 25_000 },
    ]);
    const changed = setLine(weighed, pet(10_000), by(seller, { products })).bin;
    expect(view(changed, by(seller)).lines).toMatchObject([{ weighedGrams: null, koboPerKg: 30_000 }]);
  });
});

describe('weighing', () => {
  const regrading = { ...pet(9000), toProductId: 'cans', reason: 'Not PET' };

  test('a weight far above the declared one must be confirmed', () => {
    const bin = given('submitted', { pet: 2500 });
    expect(refusalOf(() => weigh(bin, pet(25_000), by(agent)))).toBe('cart.confirmWeight');
    expect(refusalOf(() => regradeLine(bin, regrading, by(agent)))).toBe('cart.confirmWeight');
    expect(refusalOf(() => weigh(bin, pet(7000), by(agent)))).toBeNull();
    expect(refusalOf(() => weigh(bin, { ...pet(25_000), confirmed: true }, by(agent)))).toBeNull();
  });

  test('a regrade rejects the line and adds another, and only that one is sold', () => {
    const { bin } = regradeLine(given('submitted'), regrading, by(agent));
    expect(view(bin, by(seller)).lines).toMatchObject([
      {
        productId: 'pet',
        amountKobo: 0,
        rejection: { reason: 'Not PET', regradedTo: { productId: 'cans' } },
      },
      { productId: 'cans', declaredGrams: null, weighedGrams: 9000, amountKobo: 315_000 },
    ]);
    expect(refusalOf(() => regradeLine(bin, regrading, by(agent)))).toBe('cart.lineRejected');
    const sold = sell(validate(bin, { cashOffered: true }, by(agent)).bin, forCash, by(seller)).bin;
    expect(sold).toMatchObject({ sale: { lines: [{ productId: 'cans' }], totalKobo: 315_000 } });
  });

  test('a regrade cannot take a line past the heaviest allowed', () => {
    const bin = given('submitted', { pet: 10_000, cans: 50_000_000 });
    expect(refusalOf(() => regradeLine(bin, regrading, by(agent)))).toBe('cart.lineTooHeavy');
  });

  test('a bin with every line rejected cannot be validated', () => {
    const { bin } = rejectLine(given('submitted'), { productId: 'pet' }, by(agent));
    expect(refusalOf(() => validate(bin, noCash, by(agent)))).toBe('cart.nothingAccepted');
    expect(view(bin, by(agent)).actions).toEqual(['amend', 'decline']);
  });
});

describe('submitting', () => {
  test.each([
    [agentOf('seller'), 'cart.ownAgent'],
    [agentOf('agent', { suspended: true }), 'cart.agentSuspended'],
    [agentOf('agent', { buying: false }), 'cart.agentNotBuying'],
  ])('needs another, active agent (%#)', (chosen, code) => {
    expect(refusalOf(() => submit(given('open'), { ...toAgent, agent: chosen }, by(seller)))).toBe(code);
  });

  test('a declined bin has its declared lines again, and the next agent sees nothing of the last', () => {
    const weighed = addLine(
      weigh(given('submitted'), pet(7000), by(agent)).bin,
      { ...pet(1000), productId: 'cans' },
      by(agent),
    );
    const { bin } = decline(weighed.bin, { reason: 'No space' }, by(agent));
    expect(view(bin, by(seller))).toMatchObject({
      lines: [{ weightGrams: 10_000, weighedGrams: null }],
      returned: { code: 'cart.timeline.declined' },
    });
    const again = submit(bin, { submissionId: 'second', agent: agentOf('stranger') }, by(seller)).bin;
    expect(view(again, by(stranger)).timeline.map(({ what }) => what.code)).toEqual([
      'cart.timeline.submitted',
    ]);
    expect(view(again, by(seller)).timeline).toHaveLength(5);
    expect(refusalOf(() => view(again, by(agent)))).toBe('cart.notYours');
    expect(refusalOf(() => submit(again, toAgent, by(seller)))).toBe('cart.withAnotherAgent');
  });

  test('removing the last accepted line takes the bin back', () => {
    const { bin, events } = removeLine(given('validated'), { productId: 'pet' }, by(seller));
    expect(bin).toMatchObject({ status: 'open', declared: [] });
    expect(events).toMatchObject([{ data: { cause: 'emptied' } }]);
  });
});

test('a bin holds a hundred lines, each of which can still be changed', () => {
  const products = catalogue(...Array.from({ length: MAX_LINES }, (_, n) => productOf(`p${n}`, 1)));
  let bin = given('open', {});
  const set = (productId: string, weightGrams = 1) =>
    setLine(bin, { productId, weightGrams }, by(seller, { products }));
  for (let n = 0; n < MAX_LINES; n++) bin = set(`p${n}`).bin;
  expect(refusalOf(() => set('pet'))).toBe('cart.tooManyLines');
  expect(refusalOf(() => set('p0', 2))).toBeNull();
});

test('a validated bin that is corrected in its second week does not expire at once', () => {
  const { bin } = weigh(given('validated'), pet(7000), by(agent, { now: after(9 * DAY_MS) }));
  expect(passTime(bin, by('system', { now: after(15 * DAY_MS) })).bin.status).toBe('submitted');
  expect(passTime(bin, by('system', { now: after(16 * DAY_MS) })).bin.status).toBe('open');
});

test("a clerk sees neither the seller's name nor their phone", () => {
  expect(view(given('delivered'), by(agent)).seller.name).toBe('Ada');
  expect(view(given('delivered'), by(clerk)).seller).toEqual({ id: 'seller', name: null, phone: null });
});

test('a sale number is read back as people type it', () => {
  const number = saleNumberFrom(Uint8Array.of(0, 1, 31, 32, 255, 18, 19, 20));
  expect(number).toBe('01Z0-ZJKM');
  for (const typed of [' 01z0zjkm ', 'OIZO ZJKM', '#olzo–zjkm']) expect(readSaleNumber(typed)).toBe(number);
  expect(readSaleNumber('(')).toBeNull();
});
