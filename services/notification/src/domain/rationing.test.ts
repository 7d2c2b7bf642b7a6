import type { Grade } from '@tunlo/contracts/notification/grades';
import { addMs, HOUR_MS } from '@tunlo/units/time';
import { describe, expect, it } from 'vitest';
import { AT } from './events.fixtures.ts';
import { allowancesOf, newcomersAllowance, type Rationed, rationer } from './rationing.ts';

const text: Rationed = {
  channel: 'sms',
  to: '+2348031234567',
  isProved: false,
  grade: 'news',
  causedBy: null,
  isForWalkIn: false,
};
const offer = { grade: 'code', causedBy: 'agent', isForWalkIn: true } as const;

/** Tries so many messages against one set of counts, and says how many may go. */
function day(most = Infinity): (count: number, nth: (n: number) => Partial<Rationed>, at?: string) => number {
  const ration = rationer(new Map(), { spent: 0, most });
  return (count, nth, at = AT) =>
    Array.from({ length: count }, (_, n) => ({ ...text, ...nth(n) })).filter(
      (message) => ration(message.grade, allowancesOf(message, at)) === 'allowed',
    ).length;
}

describe('of 480 messages', () => {
  it.each<[string, (n: number) => Partial<Rationed>, number]>([
    ['to an unproved phone, whoever causes them', (n) => ({ causedBy: `seller ${n}` }), 10],
    ['to a proved phone', () => ({ isProved: true }), 100],
    ['to an address', () => ({ channel: 'email' }), 20],
    ['caused by one seller, whomever they are for', (n) => ({ to: `${n}`, causedBy: 'seller' }), 24],
    ["to one agent's walk-ins", (n) => ({ ...offer, to: `${n}` }), 40],
    ['to one walk-in', () => offer, 12],
    ["to the operators' address", () => ({ channel: 'email', grade: 'alert' }), 480],
  ])('%s, so many go', (_, nth, allowed) => {
    expect(day()(480, nth)).toBe(allowed);
  });
});

it('keeps room for warnings and payments, for the phone’s owner, and for another agent', () => {
  const tries = day();
  tries(100, () => ({}));
  tries(100, () => offer);
  const others: Partial<Rationed>[] = [
    { grade: 'warning' },
    { grade: 'payment' },
    { isProved: true },
    { ...offer, causedBy: 'another' },
  ];
  expect(others.map((other) => tries(1, () => other))).toEqual([1, 1, 1, 1]);
});

it("gives an agent's walk-ins more each hour, up to a day's worth, and starts afresh the next day", () => {
  const tries = day();
  const inHour = (hours: number): number =>
    tries(50, (n) => ({ ...offer, to: `${hours} ${n}` }), addMs(AT, hours * HOUR_MS));
  expect([0, 1, 2, 3, 4, 5, 24].map(inHour)).toEqual([40, 40, 40, 40, 40, 0, 40]);
});

it('stops news first, then payments, then codes and warnings, and never an alert', () => {
  const tries = day(100);
  const order: Grade[] = ['news', 'payment', 'code', 'warning', 'alert'];
  expect(order.map((grade) => tries(80, (n) => ({ grade, to: `${n}` })))).toEqual([70, 20, 10, 0, 80]);
});

it("gives codes for newcomers a quarter of the day's budget, and leaves the rest to members", () => {
  const ration = rationer(new Map(), { spent: 0, most: 100 });
  const flood = Array.from({ length: 100 }, () => ration('code', [newcomersAllowance(100, AT)]));
  expect(flood.filter((each) => each === 'allowed')).toHaveLength(25);
  expect([ration('code', []), ration('news', [])]).toEqual(['allowed', 'allowed']);
});
