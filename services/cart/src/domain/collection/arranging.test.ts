import { expect, test } from 'vitest';
import {
  agent,
  agentOf,
  by,
  forCash,
  given,
  operator,
  refusalOf,
  seller,
  stranger,
  toAgent,
  view,
} from '../bin.fixtures.ts';
import type { Bin } from '../bin.ts';
import type { Person } from '../context.ts';
import { setLine } from '../editing.ts';
import { sell } from '../selling.ts';
import { submit, withdraw } from '../submitting.ts';
import { validate } from '../validating.ts';
import { passTime } from '../waiting.ts';
import { type Arranging, arrange } from './arranging.ts';
import { writeSpot } from './spot.ts';
import type { Asking } from './terms.ts';

const TODAY = '2027-03-01';
const LAST_DAY = '2027-03-08';
const collector = agentOf('agent', {
  collects: { minimumGrams: 10_000, lgas: ['Ikeja', 'Somolu'], base: null },
});
const sealedSpot = writeSpot({ address: '4 Oba Close' });

function asked(more: Partial<Asking> = {}, from = given('open'), to = collector): Bin {
  const asking = {
    date: TODAY,
    window: 'afternoon',
    lga: 'Ikeja',
    sealedSpot,
    isSameSpot: (other: string) => other === sealedSpot,
    sellerMissed: 0,
    ...more,
  } as const;
  return submit(from, { ...toAgent, agent: to, asking }, by(seller)).bin;
}

const offered = { status: 'offered', date: TODAY, window: 'morning' } as const;
const [accepted, missed, cancelled] = [
  { status: 'accepted' },
  { status: 'missed' },
  { status: 'cancelled' },
] as const;
const after = (bin: Bin, who: Person, move: Arranging) => arrange(bin, move, by(who)).bin;
const agreed = (date = TODAY) => after(asked({ date }), agent, accepted);
const seenBy = (who: Person, bin: Bin) => view(bin, by(who)).collection;

test.each([
  ['an LGA that is not served', () => asked({ lga: 'Epe' }), 'cart.notCollectedThere'],
  ['an LGA of another state', () => asked({ lga: 'Dala' }), 'cart.notCollectedThere'],
  [
    'an agent who does not collect',
    () => asked({}, given('open'), agentOf('agent')),
    'cart.notCollectedThere',
  ],
  ['a gram too little', () => asked({}, given('open', { pet: 9999 })), 'cart.tooLightToCollect'],
  ['yesterday', () => asked({ date: '2027-02-28' }), 'cart.notWithinWeek'],
  ['the eighth day', () => asked({ date: '2027-03-09' }), 'cart.notWithinWeek'],
  [
    'an offer for the eighth day',
    () => after(asked(), agent, { ...offered, date: '2027-03-09' }),
    'cart.notWithinWeek',
  ],
  ['a bin that went with none', () => asked({}, given('submitted')), 'cart.noCollection'],
  ['a second request for another day', () => asked({ date: LAST_DAY }, asked()), 'cart.alreadyAsked'],
  ['a second request for another window', () => asked({ window: 'morning' }, asked()), 'cart.alreadyAsked'],
  ['a second request for another LGA', () => asked({ lga: 'Somolu' }, asked()), 'cart.alreadyAsked'],
  [
    'a second request for another door',
    () => asked({ isSameSpot: () => false }, asked()),
    'cart.alreadyAsked',
  ],
  ['a request after a cancel', () => asked({}, after(asked(), seller, cancelled)), 'cart.alreadyAsked'],
  ['a move on a bin with none', () => after(given('submitted'), agent, accepted), 'cart.noCollection'],
  ['a miss before its day', () => after(agreed(LAST_DAY), seller, missed), 'cart.cannotMiss'],
  ["accepting one's own time", () => after(asked(), seller, accepted), 'cart.cannotAccept'],
  [
    'accepting a day that has passed',
    () => arrange(asked(), accepted, by(agent, { now: '2027-03-01T23:00:00.000Z' })),
    'cart.cannotAccept',
  ],
  [
    'accepting a time unseen',
    () => arrange(after(asked(), seller, offered), accepted, by(agent, { seenRevision: asked().revision })),
    'cart.staleRevision',
  ],
  ['a stranger', () => after(asked(), stranger, cancelled), 'cart.notYours'],
  ['an operator', () => after(asked(), operator, cancelled), 'cart.notYourStep'],
  [
    'a move once the agent holds the goods',
    () => after(validate(agreed(), { cashOffered: true }, by(agent)).bin, seller, missed),
    'cart.isValidated',
  ],
])('refused: %s', (_, act, code) => {
  expect(refusalOf(act)).toBe(code);
});

test('an LGA is read as people type it', () => {
  expect(seenBy(agent, asked({ lga: 'shomolu lga' }))).toMatchObject({ state: 'Lagos', lga: 'Somolu' });
});

test.each([
  ['requested', asked(), 'offered cancelled', 'accepted offered cancelled'],
  [
    'offered by the agent',
    after(asked(), agent, { ...offered, date: LAST_DAY }),
    'accepted offered cancelled',
    'offered cancelled',
  ],
  ['accepted for a later day', agreed(LAST_DAY), 'offered cancelled', 'offered cancelled'],
  ['accepted for today', agreed(), 'offered missed cancelled', 'offered missed cancelled'],
  ['missed by the agent', after(agreed(), seller, missed), 'offered cancelled', 'offered missed cancelled'],
  [
    'missed by both',
    after(after(agreed(), seller, missed), agent, missed),
    'offered cancelled',
    'offered cancelled',
  ],
  ['cancelled', after(agreed(), seller, cancelled), 'offered', 'offered'],
])('a collection that is %s moves in these ways and no other, once each', (_, bin, ...expected) => {
  const made = [seller, agent].map((who) => {
    const moves = [accepted, offered, missed, cancelled].filter(
      (move) => !refusalOf(() => after(bin, who, move)) && after(bin, who, move) !== bin,
    );
    for (const move of moves) {
      const { bin: moved, events } = arrange(bin, move, by(who));
      expect(moved.status).toBe('submitted');
      expect(events).toMatchObject([{ data: { status: move.status, by: who.userId } }]);
      expect(arrange(moved, move, by(who))).toEqual({ bin: moved, events: [] });
    }
    expect(seenBy(who, bin)?.moves).toEqual(moves.map(({ status }) => status));
    return moves.map(({ status }) => status).join(' ');
  });
  expect(made).toEqual(expected);
});

test.each([
  ['the agent', '11:00:00.000', agent, 1, undefined],
  ['the seller', '11:00:00.000', seller, 0, undefined],
  ['the agent', '10:59:59.999', agent, 0, true],
  ['the seller', '10:59:59.999', seller, 0, true],
])(
  'a miss counts against the other side only from its window: %s at %s UTC',
  (_, time, who, count, early) => {
    const { bin, events } = arrange(agreed(), missed, by(who, { now: `${TODAY}T${time}Z` }));
    expect(seenBy(agent, bin)).toMatchObject({ status: 'missed', sellerMissed: count });
    expect(events).toMatchObject([
      { data: early ? { early } : expect.not.objectContaining({ early: true }) },
    ]);
  },
);

test.each([
  ['15:59:59.999', true],
  ['16:00:00.000', false],
])(
  'a time that has ended can be accepted, but nobody is invited to, and missing it is not counted: %s UTC',
  (time, isAhead) => {
    const now = `${TODAY}T${time}Z`;
    const move = (bin: Bin, who: Person, made: Arranging) => arrange(bin, made, by(who, { now }));
    expect(view(asked(), by(agent, { now })).collection?.moves.includes('accepted')).toBe(isAhead);
    const byAgent = move(move(asked(), agent, accepted).bin, agent, missed);
    const byBoth = move(byAgent.bin, seller, missed);
    expect(seenBy(agent, byBoth.bin)).toMatchObject({ status: 'missed', sellerMissed: Number(isAhead) });
    expect(byBoth.events.map(({ data }) => 'acceptedLate' in data)).toEqual([!isAhead]);

    const again = move(move(byBoth.bin, seller, { ...offered, date: LAST_DAY }).bin, agent, accepted).bin;
    const { bin } = arrange(again, missed, by(agent, { now: `${LAST_DAY}T12:00:00.000Z` }));
    expect(seenBy(agent, bin)?.sellerMissed).toBe(Number(isAhead) + 1);
  },
);

test('a repeated request changes nothing, even after another time is offered', () => {
  for (const bin of [asked(), agreed(), after(asked(), agent, offered)])
    expect(asked({ lga: 'ikeja' }, bin)).toBe(bin);
});

test("an accepted collection's bin lasts until the day after its own has ended", () => {
  const statusAt = (bin: Bin, now: string) => passTime(bin, by('system', { now })).bin.status;
  const shortly = { terms: { ...by(seller).terms, expiryMs: 1 } };
  const weighed = validate(agreed(LAST_DAY), { cashOffered: false }, by(agent)).bin;
  const reopened = setLine(weighed, { productId: 'cans', weightGrams: 1000 }, by(seller, shortly)).bin;
  for (const bin of [agreed(LAST_DAY), reopened]) {
    expect(statusAt(bin, '2027-03-09T22:59:00.000Z')).toBe('submitted');
    expect(statusAt(bin, '2027-03-09T23:00:00.000Z')).toBe('open');
  }
  expect(statusAt(asked({ date: LAST_DAY }), '2027-03-08T09:00:00.000Z')).toBe('open');
  expect(statusAt(agreed(), '2027-03-08T08:00:00.000Z')).toBe('submitted');
});

test('the address is for the two sides, and the bin loses it when sold or taken back', () => {
  const weighed = validate(agreed(), { cashOffered: true }, by(agent)).bin;
  expect([seller, agent, operator].map((who) => seenBy(who, weighed)?.address)).toEqual([
    '4 Oba Close',
    '4 Oba Close',
    null,
  ]);
  const sold = sell(weighed, forCash, by(seller));
  expect(seenBy(agent, sold.bin)).toMatchObject({ status: 'done', address: null, moves: [] });
  expect(JSON.stringify([sold, withdraw(weighed, by(seller))])).not.toContain('Oba');
});
