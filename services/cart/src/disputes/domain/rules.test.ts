import type { Side } from '@tunlo/contracts/cart/disputes';
import type { DueSnapshot } from '@tunlo/contracts/settlement/events';
import { addMs, DAY_MS } from '@tunlo/units/time';
import { describe, expect, test } from 'vitest';
import { given, refusalOf, START } from '../../domain/bin.fixtures.ts';
import type { SoldBin } from '../../domain/bin.ts';
import type { Dispute } from '../../domain/dispute.ts';
import { withNote } from './notes.ts';
import { asksCash, obstacleTo, open } from './opening.ts';
import { type Asked, type Facts, rule, withAward } from './ruling.ts';

const [sold, received, voided] = (['sold', 'received', 'voided'] as const).map((status) => given(status)) as [
  SoldBin,
  SoldBin,
  SoldBin,
];
const byTransfer: SoldBin = {
  ...sold,
  sale: { ...sold.sale, payment: { method: 'transfer', accountId: 'a' } },
};

const after = (days: number, ms = 0) => addMs(START, days * DAY_MS + ms);
const notPaid = open('d1', sold, { side: 'seller', kind: 'not_paid', text: 'No cash' }, [], START);
const rejected: Dispute = { ...notPaid, status: 'rejected' };

function factsOf(bin = sold, status?: DueSnapshot['status'], disputes: Dispute[] = []): Facts {
  const due = {
    id: 'bin:sale',
    version: 1,
    binId: 'bin',
    kind: 'sale',
    amountKobo: 2500_00,
    reason: null,
    paidAt: null,
  } as const;
  const dues = new Map(status ? [[due.id, { ...due, status }]] : []);
  return { bin, payments: { dues, accounts: new Map(), disputes }, payable: { seller: true, agent: true } };
}

function decide(dispute: Dispute, asked: Partial<Asked> = {}, facts = factsOf(), staffId = 'operator') {
  const usual = { outcome: 'upheld', reason: 'Seen', paySellerKobo: 2500_00, payAgentKobo: 0 } as const;
  return rule(dispute, { ...usual, ...asked }, facts, { staffId, partyIds: [], now: START });
}

describe('opening', () => {
  test.each<[string, SoldBin, Side, Dispute[], string, string | null]>([
    ['a seller, at the last moment', sold, 'seller', [], after(14), null],
    ['a seller, just after it', sold, 'seller', [], after(14, 1), 'dispute.tooLate'],
    ['an agent, before the receipt', sold, 'agent', [], START, 'dispute.notReceived'],
    ['an agent, at the last moment', received, 'agent', [], after(14), null],
    ['an agent, just after it', received, 'agent', [], after(14, 1), 'dispute.tooLate'],
    ['an agent, after a void', voided, 'agent', [], START, null],
    ['a seller who has one open', sold, 'seller', [notPaid], START, 'dispute.alreadyOpen'],
    ['an agent whose seller has one open', received, 'agent', [notPaid], START, null],
    ['a seller who has had three', sold, 'seller', [rejected, rejected, rejected], START, 'dispute.tooMany'],
  ])('%s', (_name, bin, side, earlier, now, code) => {
    expect(obstacleTo(bin, side, earlier, now)?.code ?? null).toBe(code);
  });

  test("only a seller's holds dues, and a second does not draw the wait out", () => {
    const again = (side: Side) =>
      open('d2', received, { side, kind: 'other', text: 'More' }, [rejected], after(6));
    expect([notPaid, again('seller'), again('agent')].map(({ holdsUntil }) => holdsUntil)).toEqual([
      after(7),
      after(7),
      null,
    ]);
  });

  test('a seller is asked about cash until they report, or it is too late to', () => {
    expect(asksCash(sold, [], START)).toBe(true);
    expect([
      asksCash(sold, [rejected], START),
      asksCash(sold, [], after(15)),
      asksCash(byTransfer, [], START),
    ]).toEqual([false, false, false]);
  });

  test('each author has four photos of their own, and nobody writes once it is decided', () => {
    const photo = (by: Side) => ({ id: 'p', by, at: START, text: '', hasPhoto: true });
    const full = [1, 2, 3, 4].reduce((dispute) => withNote(dispute, photo('seller')), notPaid);
    expect(refusalOf(() => withNote(full, photo('seller')))).toBe('dispute.tooManyPhotos');
    expect(refusalOf(() => withNote(full, photo('agent')))).toBeNull();
    expect(refusalOf(() => withNote(rejected, photo('agent')))).toBe('dispute.closed');
  });
});

describe('deciding', () => {
  test('cash that did not come is charged to the agent, unless the operator says otherwise', () => {
    const charged = [
      decide(notPaid),
      decide(notPaid, { chargeAgentKobo: 0 }),
      decide({ ...notPaid, kind: 'weight' }),
    ];
    expect(charged.map(({ ruling }) => ruling?.chargeAgentKobo)).toEqual([2500_00, 0, 0]);
  });

  test.each([undefined, 'waiting', 'held', 'paying', 'paid', 'failed'] as const)(
    'not_paid earns nothing beside a transfer that is %s',
    (status) => {
      expect(refusalOf(() => decide(notPaid, {}, factsOf(byTransfer, status)))).toBe(
        'dispute.transferStands',
      );
    },
  );

  test('it earns an award once the transfer is cancelled, and only one', () => {
    const awarded = decide(notPaid, {}, factsOf(byTransfer, 'cancelled'));
    expect(awarded.ruling).toMatchObject({ paySellerKobo: 2500_00, chargeAgentKobo: 0 });
    const second = () => decide({ ...notPaid, id: 'd2' }, {}, factsOf(byTransfer, 'cancelled', [awarded]));
    expect(refusalOf(second)).toBe('dispute.awardedBefore');
  });

  test('an erased agent is charged nothing', () => {
    const facts = { ...factsOf(), payable: { seller: true, agent: false } };
    expect(refusalOf(() => decide(notPaid, {}, facts))).toBe('dispute.agentGone');
    expect(refusalOf(() => decide(notPaid, { chargeAgentKobo: 0 }, facts))).toBeNull();
  });

  test('a repeat changes nothing, and another decision is refused', () => {
    const decided = decide(notPaid);
    expect(decide(decided, { chargeAgentKobo: 2500_00 })).toBe(decided);
    expect(refusalOf(() => decide(decided, { paySellerKobo: 1 }))).toBe('dispute.decidedOtherwise');
  });

  test('a rejection moves no money, and takes effect at once', () => {
    expect(refusalOf(() => decide(notPaid, { outcome: 'rejected' }))).toBe('dispute.rejectedWithMoney');
    expect(decide(notPaid, { outcome: 'rejected', paySellerKobo: 0 }).status).toBe('rejected');
  });

  test("settlement's answers come to the same in any order", () => {
    const answer = (status: 'unapproved' | 'booked', chargeOwedKobo: number) => ({
      disputeId: 'd1',
      round: 0,
      status,
      chargeOwedKobo,
    });
    const discharged = { repaidKobo: 500_00, writtenOffKobo: 100_00 };
    const answers = [
      answer('unapproved', 2500_00),
      answer('booked', 2500_00),
      { ...answer('booked', 2000_00), discharged: { ...discharged, writtenOffKobo: 0 } },
      { ...answer('booked', 1900_00), discharged },
      answer('booked', 300_00),
    ];
    for (const order of [answers, answers.toReversed()]) {
      const ruling = { unapproved: false, chargeOwedKobo: 300_00, discharged };
      expect(order.reduce(withAward, decide(notPaid))).toMatchObject({ status: 'upheld', ruling });
    }
  });

  test('a refusal opens it again, to any decision but the same one by the same operator', () => {
    const refusal = { disputeId: 'd1', round: 0, status: 'refused', chargeOwedKobo: 0 } as const;
    const reopened = withAward(decide(notPaid), refusal);
    expect(refusalOf(() => decide(reopened, { reason: 'Reworded' }))).toBe('dispute.wasRefused');
    const again = decide(reopened, {}, factsOf(), 'colleague');
    expect(withAward(again, refusal)).toBe(again);
  });
});

describe("an agent's not_paid", () => {
  const theirs: Dispute = { ...notPaid, openedBy: 'agent' };
  const { totalKobo } = sold.sale;
  const voidedWith = (verdict: 'pay' | 'cancel') =>
    ({ ...voided, voiding: { dues: { sale: verdict, profit: verdict, cashAdvance: verdict } } }) as SoldBin;
  const less = (withheldKobo: number) => ({ amountKobo: totalKobo - withheldKobo, withheldKobo });

  function refusalTo(payAgentKobo: number, bin: SoldBin, advance: object, disputes: Dispute[] = []) {
    const facts = factsOf(bin, undefined, disputes);
    const due = { id: 'bin:cashAdvance', status: 'paid', amountKobo: totalKobo, ...advance } as DueSnapshot;
    const payments = { ...facts.payments, dues: new Map([[due.id, due]]) };
    return refusalOf(() => decide(theirs, { paySellerKobo: 0, payAgentKobo }, { ...facts, payments }));
  }

  test.each<[string, SoldBin, object, string | null]>([
    ['paid after a void', voidedWith('pay'), {}, 'dispute.duesStand'],
    ['waiting after a void', voidedWith('pay'), { status: 'waiting' }, 'dispute.duesStand'],
    ['taken for a charge', received, { ...less(100), chargedKobo: 100 }, 'dispute.duesStand'],
    ['cancelled by a void', voidedWith('cancel'), { status: 'cancelled' }, null],
    ['withheld by as much', received, less(100), null],
    ['withheld by less', received, { ...less(100), chargedKobo: 1 }, 'dispute.moreThanLost'],
  ])('for dues that were %s', (_name, bin, advance, code) => {
    expect(refusalTo(100, bin, advance)).toBe(code);
  });

  test('earlier awards count towards what was lost', () => {
    const earlier = decide({ ...notPaid, id: 'd0' }, { paySellerKobo: 0, payAgentKobo: 60 });
    const refusals = [40, 41].map((kobo) => refusalTo(kobo, received, less(100), [earlier]));
    expect(refusals).toEqual([null, 'dispute.moreThanLost']);
  });
});
