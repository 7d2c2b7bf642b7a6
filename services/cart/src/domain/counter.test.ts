import { describe, expect, test } from 'vitest';
import { agent, by, given, refusalOf, START, seller, view } from './bin.fixtures.ts';
import type { Bin } from './bin.ts';
import { confirmCash } from './cash.ts';
import { setLine } from './editing.ts';
import { addLine, regradeLine, rejectLine, weigh } from './weighing.ts';

type Step = (bin: Bin) => { bin: Bin };

const kg = (productId: string, kilos: number) => ({ productId, weightGrams: kilos * 1000, confirmed: true });
const weighs =
  (id: string, kilos: number): Step =>
  (bin) =>
    weigh(bin, kg(id, kilos), by(agent));
const adds =
  (id: string, kilos: number): Step =>
  (bin) =>
    addLine(bin, kg(id, kilos), by(agent));
const declares =
  (id: string, kilos: number): Step =>
  (bin) =>
    setLine(bin, kg(id, kilos), by(seller));
const rejects =
  (productId: string): Step =>
  (bin) =>
    rejectLine(bin, { productId }, by(agent));
const regrades =
  (id: string, kilos: number, toProductId: string): Step =>
  (bin) =>
    regradeLine(bin, { ...kg(id, kilos), toProductId }, by(agent));

describe('regraded goods are paid for once', () => {
  const [intoPet, intoCopper] = [regrades('cans', 4, 'pet'), regrades('cans', 4, 'copper')];

  // biome-ignore format: it reads as a table
  test.each<[string, Step[], Record<string, number>]>([
    ['the line that they joined is weighed', [intoPet, weighs('pet', 9)], { pet: 13 }],
    ['it is weighed twice', [intoPet, weighs('pet', 9), weighs('pet', 3)], { pet: 7 }],
    ['they are accepted after all', [intoPet, weighs('pet', 9), weighs('cans', 4)], { pet: 9, cans: 4 }],
    ['the line that they made is weighed', [intoCopper, weighs('copper', 5)], { pet: 10, copper: 5 }],
    ['a sack is added to the line that they made', [intoCopper, adds('copper', 9)], { pet: 10, copper: 13 }],
    ['they leave that sack', [intoCopper, adds('copper', 9), weighs('cans', 4)], { pet: 10, cans: 4, copper: 9 }],
    ['they then leave it', [intoCopper, weighs('copper', 5), weighs('cans', 5)], { pet: 10, cans: 5 }],
    ['they leave a line that was rejected', [rejects('pet'), intoPet, weighs('cans', 4)], { cans: 4 }],
    ['they move on, and come back', [intoPet, regrades('pet', 14, 'copper'), weighs('cans', 4)], { cans: 4, copper: 10 }],
    ['they are regraded back', [intoCopper, regrades('copper', 4, 'cans'), weighs('cans', 3)], { pet: 10, cans: 3 }],
    ['the seller declares them again', [intoPet, declares('cans', 5)], { pet: 10, cans: 5 }],
    ['the seller changes the line that they joined', [intoPet, declares('pet', 8)], { pet: 8, cans: 4 }],
  ])('when %s', (_name, steps, paidFor) => {
    const bin = steps.reduce((before, step) => step(before).bin, given('submitted', { pet: 10_000, cans: 4000 }));
    const accepted = view(bin, by(agent)).lines.filter((line) => !line.rejection);
    expect(Object.fromEntries(accepted.map((line) => [line.productId, line.weightGrams / 1000]))).toEqual(paidFor);
  });
});

test('only the agent confirms the cash, only after the sale, and only once', () => {
  const { bin, events } = confirmCash(given('sold'), by(agent));
  expect([view(bin, by(agent)).sale?.cashHandedAt, events]).toEqual([START, []]);
  expect(confirmCash(bin, by(agent)).bin).toBe(bin);
  expect(refusalOf(() => confirmCash(given('sold'), by(seller)))).toBe('cart.notYourStep');
  expect(refusalOf(() => confirmCash(given('validated'), by(agent)))).toBe('cart.isValidated');
});
