import { addMs } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import { agent, agentOf, by, giving, refusalOf, START, view, walkInOf } from './bin.fixtures.ts';
import type { Bin } from './bin.ts';
import type { Decision } from './decision.ts';
import { sellWalkIn, type WalkIn, weighWalkIn } from './walk-in.ts';
import { CODE_LIFE_MS, MOST_SENDS, MOST_WRONG_TRIES, resendCode } from './walk-in-code.ts';

/** PET is ₦250 per kg, so this is exactly ₦5,000. */
const AT_LIMIT = 20_000;

const weighed = (grams: number, more?: Partial<WalkIn>) => weighWalkIn(walkInOf(grams, more), by(agent)).bin;
const typesOf = ({ events }: Decision) => events.map(({ event }) => event.type);
const repeat = (times: number, bin: Bin, step: (bin: Bin) => Decision): Bin =>
  times === 0 ? bin : repeat(times - 1, step(bin).bin, step);

test('the right code makes a cash sale of any size, and leaves no code behind', () => {
  const sold = sellWalkIn(weighed(3_000_000), giving('right'), by(agent));
  expect(sold.bin).toMatchObject({ sale: { totalKobo: 75_000_000, payment: { method: 'cash' } } });
  expect(view(sold.bin, by(agent)).walkIn).toMatchObject({ noCode: null, canResend: false, code: null });
  expect(typesOf(sold)).toEqual(['BinSold', 'WalkInReceiptIssued']);
  expect(JSON.stringify(sold.bin)).not.toContain('sealed code');
});

test.each([
  ['noSms', {}, ['BinSold', 'WalkInReceiptIssued', 'OperatorAlerted']],
  ['noPhone', { texting: null }, ['BinSold', 'OperatorAlerted']],
])('with no code, a sale at the limit goes through flagged as %s', (noCode, more, events) => {
  const sold = sellWalkIn(weighed(AT_LIMIT, more), giving(null), by(agent));
  expect(view(sold.bin, by(agent))).toMatchObject({ status: 'sold', walkIn: { noCode } });
  expect(typesOf(sold)).toEqual(events);
});

test('one gram past the limit needs the code, which a seller with no phone is told at the scale', () => {
  expect(refusalOf(() => sellWalkIn(weighed(AT_LIMIT + 1), giving(null), by(agent)))).toBe('cart.codeNeeded');
  expect(refusalOf(() => weighed(AT_LIMIT + 1, { texting: null }))).toBe('cart.codeNeeded');
});

test('wrong codes use up the tries, and sending the code again brings none back', () => {
  const guess = (bin: Bin) => sellWalkIn(bin, giving('wrong'), by(agent));
  const lastTry = resendCode(repeat(MOST_WRONG_TRIES - 1, weighed(1000), guess), by(agent)).bin;
  expect(sellWalkIn(lastTry, giving('right'), by(agent)).bin.status).toBe('sold');
  const spent = guess(lastTry).bin;
  expect(refusalOf(() => sellWalkIn(spent, giving('right'), by(agent)))).toBe('cart.codeTriesSpent');
  expect(refusalOf(() => resendCode(spent, by(agent)))).toBe('cart.codeTriesSpent');
});

test("after a lock-out the agent's word cannot make the sale either", () => {
  const spent = repeat(MOST_WRONG_TRIES, weighed(1000), (bin) => sellWalkIn(bin, giving('wrong'), by(agent)));
  expect(view(spent, by(agent)).walkIn?.code).toBe('lockedOut');
  expect(refusalOf(() => sellWalkIn(spent, giving(null), by(agent)))).toBe('cart.codeTriesSpent');
});

test('a code expires, and is renewed by sending it again, a bounded number of times', () => {
  const later = by(agent, { now: addMs(START, CODE_LIFE_MS) });
  expect(refusalOf(() => sellWalkIn(weighed(1000), giving('right'), later))).toBe('cart.codeExpired');
  const renewed = repeat(MOST_SENDS - 1, weighed(1000), (bin) => resendCode(bin, later));
  expect(sellWalkIn(renewed, giving('right'), later).bin.status).toBe('sold');
  expect(refusalOf(() => resendCode(renewed, later))).toBe('cart.codeSendsSpent');
  expect(view(renewed, later).walkIn?.canResend).toBe(false);
});

const pet = { productId: 'pet', weightGrams: 1000 };

test.each<[string, Partial<WalkIn>]>([
  ['nothingWeighed', { weighed: [] }],
  ['weighedTwice', { weighed: [pet, pet] }],
  ['productNotFound', { weighed: [{ ...pet, productId: 'gold' }] }],
  ['youAreSuspended', { agent: agentOf('agent', { suspended: true }) }],
  ['youAreNotBuying', { agent: agentOf('agent', { buying: false }) }],
])('a weighing is refused as %s', (name, more) => {
  expect(refusalOf(() => weighed(1000, more))).toBe(`cart.${name}`);
});

test('an agent suspended since the weighing cannot finish it', () => {
  const accepting = { ...giving('right'), agent: agentOf('agent', { suspended: true }) };
  expect(refusalOf(() => sellWalkIn(weighed(1000), accepting, by(agent)))).toBe('cart.youAreSuspended');
});
