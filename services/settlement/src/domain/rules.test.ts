import { sumOf } from '@tunlo/units/money';
import { addMs } from '@tunlo/units/time';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { redirect, release } from './adjustments.ts';
import { bookReceipt, bookSale, bookVoid } from './booking.ts';
import { type Due, exposedKobo, newDue } from './due.ts';
import { freeKobo, heldKobo, splitAtHold } from './holds.ts';
import { balanceKobo } from './ledger.ts';
import { duesPaidBy } from './matching.ts';
import { conclude, isNews, type PayoutOutcome, startPayout } from './payout.ts';
import { type Circumstances, planPayouts } from './plan.ts';
import { readReference } from './reference.ts';
import { aLoad, aSale, NOW } from './sales.fixtures.ts';
import { holdSumAtRisk, isShort } from './short-load.ts';

const seeded = { seed: 4, numRuns: 150 };
const terms = { provider: 'paystack', accountId: 'first', batchId: null } as const;
const paid: PayoutOutcome = { kind: 'paid', feeKobo: 1000 };
const failed: PayoutOutcome = { kind: 'unpaid', cause: 'failed' };
const reversed: PayoutOutcome = { kind: 'unpaid', cause: 'reversed' };

const sale = aSale({ accountId: 'first' });
const dueOf = (changes: Partial<Due> = {}): Due => ({ ...(bookSale(sale, NOW).dues[0] as Due), ...changes });

test('a load is short over 5% of its value, or over ₦5,000', () => {
  const short = (soldKobo: number, shortfallKobo: number) =>
    isShort({ soldKobo, shortfallKobo }, { percent: 5, maxKobo: 5000_00 });
  expect([short(1000_00, 50_00), short(1000_00, 50_01), short(1e9, 5000_00), short(1e9, 5000_01)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

test('a sale that rounds to nothing is paid as it stands', () => {
  expect(bookSale(aSale({ accountId: 'first', lines: [['sawdust', 0.001, 1]] }), NOW).dues).toMatchObject([
    { status: 'paid' },
  ]);
});

test("a plan places each due once, within its account, the minimum and its agent's room", () => {
  const anyDue = fc.record({
    amountKobo: fc.integer({ min: 1, max: 300_00 }),
    accountId: fc.constantFrom('first', 'second', 'unknown', null),
    agentId: fc.constantFrom('a', 'b'),
  });
  const property = fc.property(fc.array(anyDue, { maxLength: 12 }), fc.nat(600_00), (drawn, roomKobo) => {
    const dues = drawn.map((due, index) => dueOf({ ...due, id: `due-${index}`, atRiskKobo: due.amountKobo }));
    const given: Circumstances = {
      accountIds: new Set(['first', 'second']),
      preferredAccountId: 'first',
      roomKoboByAgent: new Map([['a', roomKobo]]),
      minimumKobo: 100_00,
      gate: null,
      now: NOW,
    };
    const { ready, staying } = planPayouts(dues, given);
    const going = ready.flatMap((group) => group.dues);
    expect([...going, ...staying].map(({ id }) => id).sort()).toEqual(dues.map(({ id }) => id).sort());
    expect(sumOf(going, (due) => due.amountKobo)).toBeLessThanOrEqual(roomKobo);
    expect(going.filter((due) => due.agentId === 'b')).toEqual([]);
    expect(staying.filter((due) => !due.reason)).toEqual([]);
    for (const group of ready) {
      expect(sumOf(group.dues, (due) => due.amountKobo)).toBeGreaterThanOrEqual(100_00);
      expect(new Set(group.dues.map((due) => due.accountId ?? 'first'))).toEqual(new Set([group.accountId]));
    }
    expect(planPayouts(dues.toReversed(), given)).toEqual({ ready, staying });
    expect(planPayouts(dues, { ...given, gate: 'paused' }).ready).toEqual([]);
  });
  fc.assert(property, seeded);
});

describe('with a borrowed SIM', () => {
  const [earlier, later] = [addMs(sale.soldAt, -1), addMs(NOW, 1)];
  const owner = { userId: 'seller', signInId: 'one', staff: null };
  const byCode = { ...owner, byCode: true, byCodeAt: earlier } as const;
  const planOf = (dues: Due[], preferredByCodeAt?: string) =>
    planPayouts(dues, {
      accountIds: new Set(['first', 'second']),
      preferredAccountId: 'second',
      preferredByCodeAt,
      roomKoboByAgent: new Map([[sale.agentId, 1e9]]),
      minimumKobo: 0,
      gate: null,
      now: later,
    });
  const HELD = [{ status: 'held', accountId: 'second', reason: { code: 'settlement.why.accountByCode' } }];

  test.each([
    ['a password', owner, []],
    ['a password set by code before the sale', { ...owner, byCodeAt: earlier }, []],
    ['a password set by code since the sale', { ...owner, byCodeAt: later }, HELD],
    ['a code', byCode, HELD],
  ])(
    'a redirect after a sign-in by %s is held or not, whatever was released before',
    (_, caller, staying) => {
      const { dues } = redirect(dueOf({ released: true }), 'second', caller, later);
      expect(planOf(dues).staying).toMatchObject(staying);
    },
  );

  test('a new preferred account takes no due from before the code', () => {
    const following = dueOf({ accountId: null });
    expect(planOf([following], later).staying).toMatchObject(HELD);
    expect(planOf([following], earlier).staying).toEqual([]);
    expect(planOf([dueOf()], later).staying).toEqual([]);
  });

  test("an agent's dues date from the sale, though they begin at a receipt after the code", () => {
    const advance = newDue(sale, 'cashAdvance', sale.agentId, addMs(later, 1));
    expect(planOf([advance], later).staying).toMatchObject(HELD);
  });

  test("a claimed walk-in's due is held when it is redirected, even by a password", () => {
    const { dues } = redirect(dueOf({ walkInId: 'walk-in-1' }), 'second', owner, later);
    expect(planOf(dues).staying).toMatchObject(HELD);
  });

  test("the hold ends by a release, which counts against the operator's bound, or by the owner's password", () => {
    const held = planOf([dueOf({ accountId: null })], later).staying[0] as Due;
    const released = release(held, held.amountKobo, 'She confirmed it', later).dues;
    expect(planOf(released, later).ready).toMatchObject([{ accountId: 'second' }]);
    expect([held, ...released].map(freeKobo)).toEqual([0, held.amountKobo]);
    expect(planOf(redirect(held, 'first', owner, later).dues, later).ready).toMatchObject([
      { accountId: 'first' },
    ]);
  });
});

describe('a payout', () => {
  test('has a reference that Paystack takes, fixed by its oldest due and the attempt', () => {
    const first = startPayout([dueOf()], terms, NOW);
    expect(first.payout.id).toMatch(/^[a-z0-9_-]{16,50}$/);
    expect(startPayout([dueOf(), dueOf({ id: 'later', key: 'other' })], terms, NOW).payout.id).toBe(
      first.payout.id,
    );
    expect(readReference(startPayout(first.dues, terms, NOW).payout.id)).toEqual({
      dueKey: dueOf().key,
      attempt: 2,
    });
  });

  test('ends the same however its news is repeated and reordered', () => {
    const news = fc.array(fc.constantFrom(paid, reversed), { minLength: 1, maxLength: 6 });
    const property = fc.property(news, (outcomes) => {
      let books = { ...startPayout([dueOf()], terms, NOW), entries: bookSale(sale, NOW).entries };
      for (const outcome of outcomes) {
        if (!isNews(books.payout, outcome)) continue;
        const next = conclude(books.payout, books.dues, outcome, NOW);
        books = { ...next, entries: [...books.entries, ...next.entries] };
      }
      const ended = [
        books.dues[0]?.status,
        balanceKobo(books.entries, 'float'),
        balanceKobo(books.entries, 'owedToSellers'),
      ];
      expect(ended).toEqual(outcomes.includes(reversed) ? ['failed', 0, -250_000] : ['paid', -251_000, 0]);
      expect(new Set(books.entries.map(({ id }) => id)).size).toBe(books.entries.length);
    });
    fc.assert(property, seeded);
  });

  test('that failed leaves its dues alone when it is later reversed', () => {
    const first = startPayout([dueOf()], terms, NOW);
    const ended = conclude(first.payout, first.dues, failed, NOW);
    const second = startPayout(ended.dues, terms, NOW);
    expect(isNews(ended.payout, paid)).toBe(false);
    expect(conclude(ended.payout, second.dues, reversed, NOW)).toMatchObject({ dues: [], entries: [] });
  });

  test('for a sale voided on the way is not made again if it comes back', () => {
    const { payout, dues } = startPayout([dueOf()], terms, NOW);
    const voided = bookVoid(sale, dues, { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' }, NOW);
    const sellers = voided.dues.filter((due) => due.kind === 'sale');
    expect(conclude(payout, sellers, paid, NOW).dues).toMatchObject([{ status: 'paid' }]);
    expect(conclude(payout, sellers, failed, NOW).dues).toMatchObject([
      { status: 'cancelled', reviewAt: null },
    ]);
  });
});

describe('a receipt of ₦2,500 of goods with ₦200 of storage', () => {
  function received(status: Due['status'], shortfallKobo: number, isHeld = true) {
    const load = { ...aLoad([sale]), shortfallKobo, missingStorageKobo: shortfallKobo * 0.08 };
    const { dues } = bookReceipt(sale, [dueOf({ status })], { load, shortfallKobo }, isHeld, NOW);
    const held = isHeld ? holdSumAtRisk(dues, load, { [sale.binId]: shortfallKobo }, NOW) : dues;
    return [...held.map(heldKobo), sumOf(held, exposedKobo)];
  }

  // biome-ignore format: it reads as a table
  test.for<[string, Parameters<typeof received>, [agent: number, seller: number, exposure: number]]>([
    ['a little short holds only some of the profit', ['held', 150_00],       [162_00, 0,      0]],
    ["far short then holds the seller's money",      ['held', 1000_00],      [200_00, 880_00, 0]],
    ['leaves on the agent what was paid for nothing', ['paid', 150_00],      [162_00, 0,      150_00]],
    ['frees all for a tolerated shortfall',          ['paid', 50_00, false], [0,      0,      0]],
  ])('%s', ([, given, expected]) => expect(received(...given)).toEqual(expected));
});

test('a due that is split again and again keeps its sum and its chain, and no id comes twice', () => {
  const cuts = fc.array(fc.record({ which: fc.nat(), shortKobo: fc.nat(2600_00) }), { maxLength: 8 });
  const property = fc.property(cuts, (drawn) => {
    const parts = [dueOf()];
    for (const { which, shortKobo } of drawn) {
      const index = which % parts.length;
      parts.splice(index, 1, ...splitAtHold({ ...(parts[index] as Due), shortLoad: true, shortKobo }));
    }
    expect([sumOf(parts, (due) => due.amountKobo), sumOf(parts, (due) => due.atRiskKobo)]).toEqual([
      2500_00, 2500_00,
    ]);
    expect(parts.flatMap(({ restId }) => restId ?? [])).toEqual(parts.slice(1).map(({ id }) => id));
    expect(new Set(parts.map(({ key }) => key)).size).toBe(parts.length);
  });
  fc.assert(property, seeded);
});

test('a forgotten transfer is matched only to unpaid dues that add up to it', () => {
  const [a, b, c] = [
    dueOf({ id: 'a', amountKobo: 60 }),
    dueOf({ id: 'b', amountKobo: 5, accountId: 'second' }),
    dueOf({ id: 'c', amountKobo: 70 }),
  ];
  expect(duesPaidBy(130, a, [a, b, c])).toEqual([a, c]);
  expect(duesPaidBy(135, a, [a, b, c])).toEqual([a, b, c]);
  expect(duesPaidBy(130, a, [a, { ...b, accountId: 'first', shortLoad: true }, c])).toEqual([a, c]);
  expect(duesPaidBy(131, a, [a, b, c])).toBeNull();
  expect(duesPaidBy(60, { ...a, status: 'paid' }, [])).toBeNull();
});
