import { type BinAction, binStatuses } from '@tunlo/contracts/cart/statuses';
import { expect, test } from 'vitest';
import { deliver, voidSale } from './after-sale.ts';
import {
  agent,
  by,
  clerk,
  forCash,
  given,
  giving,
  operator,
  payAll,
  receiveOne,
  refusalOf,
  seller,
  stranger,
  toAgent,
  view,
  walkInOf,
} from './bin.fixtures.ts';
import type { Bin } from './bin.ts';
import type { Actor, BinContext } from './context.ts';
import { setLine } from './editing.ts';
import { sell } from './selling.ts';
import { decline, returnToSeller, sendBack, submit, withdraw } from './submitting.ts';
import { actionsOpen } from './transitions.ts';
import { offerCash, validate } from './validating.ts';
import { sellWalkIn, weighWalkIn } from './walk-in.ts';
import { weigh } from './weighing.ts';

const actors: Record<string, Actor> = { seller, agent, clerk, operator, stranger, system: 'system' };

const decisions: Partial<Record<BinAction, (bin: Bin, context: BinContext) => Bin>> = {
  edit: (bin, context) => setLine(bin, { productId: 'cans', weightGrams: 1000 }, context).bin,
  submit: (bin, context) => submit(bin, toAgent, context).bin,
  amend: (bin, context) => weigh(bin, { productId: 'pet', weightGrams: 7000, confirmed: false }, context).bin,
  validate: (bin, context) => validate(bin, { cashOffered: true }, context).bin,
  offerCash: (bin, context) => offerCash(bin, { cashOffered: false }, context).bin,
  withdraw: (bin, context) => withdraw(bin, context).bin,
  decline: (bin, context) => decline(bin, {}, context).bin,
  return: (bin, context) => returnToSeller(bin, { reason: 'Asked' }, context).bin,
  expire: (bin, context) => sendBack(bin, 'expired', context).bin,
  sell: (bin, context) => sell(bin, forCash, context).bin,
  sellWalkIn: (bin, context) => sellWalkIn(bin, giving('right'), context).bin,
  deliver: (bin, context) => deliver(bin, context).bin,
  receive: receiveOne,
  void: (bin, context) => voidSale(bin, { reason: 'Invented', dues: payAll }, context).bin,
};

/** Tries every action as everyone, and lists those that changed the bin. */
function movesFrom(bin: Bin): string[] {
  return Object.entries(actors).flatMap(([who, actor]) =>
    Object.entries(decisions).flatMap(([action, decide]) => {
      if (refusalOf(() => decide(bin, by(actor)))) return [];
      const after = decide(bin, by(actor));
      if (after === bin) return [];
      expect(after.revision).toBe(bin.revision + 1);
      expect(actionsOpen(bin, actor)).toContain(action);
      return `${who} ${action}: ${after.status}`;
    }),
  );
}

const whileWaiting = [
  'seller edit: submitted',
  'seller withdraw: open',
  'agent amend: submitted',
  'agent decline: open',
  'operator return: open',
  'system return: open',
];
const inTransit = ['clerk receive: received', 'operator receive: received', 'operator void: voided'];

const expected = {
  open: ['seller edit: open', 'seller submit: submitted'],
  submitted: [...whileWaiting, 'agent validate: validated', 'system expire: open'],
  validated: [...whileWaiting, 'agent offerCash: validated', 'seller sell: sold'],
  sold: [...inTransit, 'agent deliver: delivered'],
  delivered: inTransit,
  received: [],
  voided: [],
};

test.each(binStatuses)('a bin that is %s moves in these ways and no other', (status) => {
  expect(movesFrom(given(status)).toSorted()).toEqual(expected[status].toSorted());
});

test.each(binStatuses)(
  'a stranger is refused everything on a bin that is %s, and learns nothing',
  (status) => {
    const bin = given(status);
    const attempts = [...Object.values(decisions), view].map((act) =>
      refusalOf(() => act(bin, by(stranger))),
    );
    expect(new Set(attempts)).toEqual(new Set(['cart.notYours']));
  },
);

test('a step that has been taken succeeds again, whatever revision it names', () => {
  const bin = given('received');
  const late = (actor: Actor) => by(actor, { seenRevision: 1 });
  const unchanged = { bin, events: [] };
  expect(submit(bin, toAgent, late(seller))).toEqual(unchanged);
  expect(validate(bin, { cashOffered: false }, late(agent))).toEqual(unchanged);
  expect(sell(bin, forCash, late(seller))).toEqual(unchanged);
  expect(deliver(bin, late(agent))).toEqual(unchanged);
  expect(refusalOf(() => sell(given('voided'), forCash, by(seller)))).toBe('cart.isVoided');
});

test('a status keeps nothing of the one before it', () => {
  expect(withdraw(given('validated'), by(seller)).bin).not.toHaveProperty('submission');
  expect(given('validated')).not.toHaveProperty('expiresAt');
  expect(given('sold')).not.toHaveProperty('validation');
});

test('a walk-in is only for its agent to sell or discard, and is then a sale like any other', () => {
  const { bin } = weighWalkIn(walkInOf(4000), by(agent));
  expect(movesFrom(bin)).toEqual(['agent sellWalkIn: sold']);
  expect(actionsOpen(bin, agent)).toEqual(['sellWalkIn', 'discard']);
  expect(refusalOf(() => weighWalkIn(walkInOf(4000), by(stranger)))).toBe('cart.notYourStep');
  const sold = sellWalkIn(bin, giving('right'), by(agent));
  expect(movesFrom(sold.bin).toSorted()).toEqual(expected.sold.toSorted());
});
