import { StaffChanged } from '@tunlo/contracts/auth/events';
import type { Caller } from '@tunlo/contracts/caller';
import { newCaller } from '@tunlo/testing/world';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Market, reason, refusal, startMarket } from './market.fixtures.ts';

const CANCEL_ALL = { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' } as const;

let market: Market;
let colleague: Caller;

beforeAll(async () => {
  market = await startMarket({
    PAYOUT_PROVIDER: 'manual',
    PAYSTACK_SECRET_KEY: undefined,
    STAFF_DAILY_LIMIT_NAIRA: '1000',
    VERIFIED_AGENT_LIMIT_NAIRA: '5000',
  });
  colleague = await appoint(newCaller());
});
afterAll(() => market.stop());

async function appoint(who: Caller): Promise<Caller> {
  const appointment = { id: who.userId, version: 1, role: 'operator', byId: null } as const;
  await market.world.publish(StaffChanged, { appointment });
  await market.world.settled();
  return { ...who, staff: 'operator' };
}

/** A sale that fills its agent's limit, in a batch whose file the operator has. */
async function batchedSale() {
  const [operator, seller, agent] = [await appoint(newCaller()), await market.person(), await market.agent()];
  const sale = await market.sell(seller, agent, [['pet', 20, 250]]);
  const money = market.as(operator);
  const { items } = await money.batchRows({ batchId: (await money.createBatch()).id });
  const reference = `${items.find((row) => row.accountNumber === seller.accountNumber)?.reference}`;
  const asked = async () =>
    (await money.approvals({})).items.filter(({ askedById }) => askedById === operator.userId);
  return {
    ...{ money, seller, agent, sale, asked },
    fail: () => money.recordPayoutFailed({ reference, reason }),
    exposureKobo: async () => (await market.moneyOf(agent))?.exposureKobo,
    async decide(approve: boolean) {
      const [{ id: approvalId = '' } = {}] = await asked();
      await market.as(colleague).decideApproval({ approvalId, approve, reason });
    },
  };
}

type Plot = Awaited<ReturnType<typeof batchedSale>>;

const voidSale = ({ sale }: Plot) => market.voidSale(sale, CANCEL_ALL);
const fail = (plot: Plot) => plot.fail();
const retry = ({ money, sale }: Plot) => money.retryDue({ dueId: `${sale.binId}:sale`, reason });
const cancelRest = ({ money, sale }: Plot) => money.cancelDue({ dueId: `${sale.binId}:sale:100000`, reason });
const clear = ({ money, sale }: Plot) => money.clearExposure({ binId: sale.binId, reason });

test.for<[string, ((plot: Plot) => Promise<unknown>)[]]>([
  ['alone', [fail]],
  ['after a void', [voidSale, fail]],
  ['before a void', [fail, voidSale]],
  ['and then cancelled', [fail, retry, cancelRest]],
  ['and then cleared', [voidSale, fail, clear]],
])(
  'past the bound, a payout recorded as failed %s stays in the exposure until approved',
  async ([, steps]) => {
    const plot = await batchedSale();
    for (const step of steps) await step(plot);
    expect(await plot.exposureKobo()).toBe(4000_00);
    expect(await plot.asked()).toMatchObject([{ amountKobo: 4000_00 }]);
    expect(await market.statusOf(await market.sell(plot.seller, plot.agent))).toBe('held');
    await plot.decide(true);
    expect(await plot.exposureKobo()).toBe(0);
  },
);

test('once that is refused, only another operator clears it', async () => {
  const plot = await batchedSale();
  await plot.fail();
  await plot.decide(false);
  await expect(clear(plot)).rejects.toMatchObject(refusal('approvalOwn'));
  expect(await plot.exposureKobo()).toBe(4000_00);
  await plot.money.setStaffBound({ staffId: colleague.userId, boundKobo: 4000_00 });
  await market.as(colleague).clearExposure({ binId: plot.sale.binId, reason });
  expect(await plot.exposureKobo()).toBe(0);
});

test('a batch leaves out the dues of sales in which its maker is the agent or the seller, and no others', async () => {
  const [own, other, seller] = [await market.agent(), await market.agent(), await market.person()];
  const [asAgent, asSeller, unrelated] = [
    await market.sell(seller, own),
    await market.sell(own, other),
    await market.sell(seller, other),
  ];
  await market.receive([asSeller]);
  await market.as(await appoint(own)).createBatch();
  const statuses = () =>
    Promise.all([market.statusOf(asAgent), market.statusOf(asSeller, 'profit'), market.statusOf(unrelated)]);
  expect(await statuses()).toEqual(['waiting', 'waiting', 'paying']);
  await market.as(colleague).createBatch();
  expect(await statuses()).toEqual(['paying', 'paying', 'paying']);
});
