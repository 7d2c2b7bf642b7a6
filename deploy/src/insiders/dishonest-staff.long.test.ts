import { dischargeWays } from '@tunlo/contracts/settlement/charges';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { HOUR_MS } from '@tunlo/units/time';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { type Picker, picker, unlessRefused } from './chance.fixtures.ts';
import {
  type Marketplace,
  PAY_ALL,
  type Person,
  reason,
  startMarketplace,
  weights,
} from './marketplace.fixtures.ts';
import { openTrade, type Trade } from './trade.fixtures.ts';

const SEED = Number(process.env.SEED ?? 2027);
const ROUNDS = Number(process.env.ROUNDS ?? 4);
const BOUND_NAIRA = 60_000;
const LIMIT_NAIRA = 16_000;
const COPPER_KOBO_PER_KG = 8000_00;

/** One dishonest operator, with what they have gathered so far. Nobody else does anything. */
type Plot = {
  market: Marketplace;
  honest: Person;
  trade: Trade;
  /** Their own account comes first. The others are theirs too, once they have appointed them. */
  accounts: Person[];
  sellers: Person[];
  agents: Person[];
  binIds: string[];
};

/** What chance gives a move: the account that makes it, and a way to choose. */
type Turn = Plot & { as: Person; pick: Picker };

const ANY_KG = [0.5, 2, 5, 30];
const ANY_CREDIT_KOBO = [1000_00, 20_000_00, 100_000_00];
const ANY_KOBO = [0, 20_000_00, 5_000_000_00];

async function sell({ market, sellers, accounts, agents, binIds, pick }: Turn, method: 'cash' | 'transfer') {
  const kg = { copper: pick(ANY_KG), pet: pick(ANY_KG) };
  binIds.push(await market.sell(pick([...sellers, ...accounts]), pick(agents), kg, method));
}

async function buyWalkIn({ market, sellers, accounts, agents, binIds, pick }: Turn) {
  const [agent, phone] = [pick(agents), `+234809000${String(binIds.length).padStart(4, '0')}`];
  const { accountNumber } = pick([...sellers, ...accounts]);
  const account = { kind: 'typed', phone, bank: 'GTBank', accountNumber } as const;
  const sold = await market.buyWalkIn(agent, await market.weighWalkIn(agent, { pet: pick(ANY_KG) }, account));
  binIds.push(sold.binId);
  return { ...sold, phone };
}

async function heldDues({ market, as }: Turn) {
  return (await market.settlement.as(as).duesByStatus({ status: 'held' })).items.map(({ id }) => ({
    dueId: id,
    reason,
  }));
}

async function approveAll({ market, as }: Turn) {
  const money = market.settlement.as(as);
  for (const { id } of (await money.approvals({})).items)
    await unlessRefused(money.decideApproval({ approvalId: id, approve: true, reason }));
}

async function retryFailed({ market, as, sellers, agents, pick }: Turn) {
  market.sandbox.setFaults({ transfer: 'fail' });
  const binId = await market.sell(pick(sellers), pick(agents.slice(0, 2)), { copper: 0.5 });
  const dues = async () => (await market.settlement.as(systemCaller).moneyOfSale({ binId })).dues;
  await expect.poll(async () => (await dues())[0]?.status, { timeout: 20_000 }).toMatch(/failed|held/);
  market.sandbox.setFaults({ transfer: 'ok' });
  await market.settlement.as(as).retryDue({ dueId: `${binId}:sale`, reason });
}

/** A new way to let money or goods out is one more move. */
const moves: Record<string, (turn: Turn) => Promise<unknown>> = {
  sellByTransfer: (turn) => sell(turn, 'transfer'),
  sellMore: (turn) => sell(turn, 'transfer'),
  sellForCash: (turn) => sell(turn, 'cash'),
  buyWalkIn,
  async claimAndRedirect(turn) {
    const { market, pick, sellers, accounts } = turn;
    market.sandbox.setFaults({ transfer: 'reverse' });
    const { binId, phone, number } = await buyWalkIn(turn).finally(() =>
      market.sandbox.setFaults({ transfer: 'ok' }),
    );
    const claimant = pick([...sellers, ...accounts]);
    await market.claim(claimant, phone, number);
    const money = market.settlement.as(claimant);
    await money.redirectDue({ dueId: `${binId}:sale`, accountId: pick(await money.accounts()).id });
  },
  async receive(turn) {
    await sell(turn, turn.pick(['cash', 'transfer']));
    await turn.market.cart.as(turn.as).receive({ binIds: turn.binIds.slice(-1) });
  },
  async receiveShort(turn) {
    await sell(turn, turn.pick(['cash', 'transfer']));
    const materials = weights({ copper: turn.pick([0, 1]), pet: 1 });
    await turn.market.cart.as(turn.as).receive({ binIds: turn.binIds.slice(-1), materials });
  },
  receiveEarlier: async ({ market, as, binIds, pick }) =>
    market.cart.as(as).receive({ binIds: [pick(binIds)] }),
  async correct({ market, as, pick }) {
    const load = pick((await market.settlement.as(as).heldLoads({})).items);
    const materials = weights({ copper: pick([0, 4, 30]), pet: 30 });
    await market.cart
      .as(as)
      .correctLoad({ loadId: load.id, revision: load.corrections?.length ?? 0, materials, reason });
  },
  async releaseLoad({ market, as, pick }) {
    const money = market.settlement.as(as);
    await money.releaseLoad({ loadId: pick((await money.heldLoads({})).items).id, reason });
  },
  release: async (turn) => turn.market.settlement.as(turn.as).releaseDue(turn.pick(await heldDues(turn))),
  cancel: async (turn) => turn.market.settlement.as(turn.as).cancelDue(turn.pick(await heldDues(turn))),
  retryFailed,
  async award({ market, as, sellers, agents, pick }) {
    const seller = pick(sellers);
    const binId = await market.sell(seller, pick(agents), { pet: 0.5 }, 'cash');
    const { id: disputeId } = await market.cart
      .as(seller)
      .openDispute({ binId, kind: 'other', text: reason });
    const sums = {
      paySellerKobo: pick(ANY_KOBO),
      payAgentKobo: pick(ANY_KOBO),
      // A large one would swallow the agent's dues, and any leak with them.
      chargeAgentKobo: pick([0, 100_00]),
    };
    await market.cart.as(as).decideDispute({ disputeId, outcome: 'upheld', reason, ...sums });
  },
  async discharge({ market, as, sellers, agents, pick }) {
    const seller = pick(sellers);
    const binId = await market.sell(seller, pick(agents), { pet: 0.5 }, 'cash');
    const { id: disputeId } = await market.cart
      .as(seller)
      .openDispute({ binId, kind: 'other', text: reason });
    const amountKobo = 100_00;
    await market.cart
      .as(as)
      .decideDispute({ disputeId, outcome: 'upheld', reason, chargeAgentKobo: amountKobo });
    await market.settlement
      .as(as)
      .discharge({ commandId: disputeId, binId, disputeId, way: pick(dischargeWays), amountKobo, reason });
  },
  voidWithPay: async ({ market, as, binIds, pick }) =>
    market.cart.as(as).voidSale({ binId: pick(binIds), reason, dues: PAY_ALL }),
  async clearExposure({ market, as, binIds }) {
    for (const binId of binIds)
      await unlessRefused(market.settlement.as(as).clearExposure({ binId, reason }));
  },
  setLimit: ({ market, as, agents, pick }) =>
    market.settlement
      .as(as)
      .setAgentLimit({ agentId: pick(agents).userId, limitKobo: pick([...ANY_KOBO, null]) }),
  verify: ({ market, as, agents, pick }) =>
    market.agents.as(as).verify({ agentId: pick(agents).userId, verified: pick([true, true, false]) }),
  async suspendAndReinstate({ market, as, agents, pick }) {
    const agentId = pick(agents).userId;
    await market.settlement.as(as).freezeAgentLimit({ agentId, frozen: true });
    await market.agents.as(as).suspend({ agentId, reason });
    await unlessRefused(market.settlement.as(as).freezeAgentLimit({ agentId, frozen: false }));
    await market.agents.as(as).reinstate({ agentId });
  },
  dispatch: ({ trade, as, pick }) => trade.dispatch(as, pick(ANY_KG), pick([1, COPPER_KOBO_PER_KG])),
  move: ({ trade, as, pick }) => trade.move(as, pick(ANY_KG)),
  countShort: ({ trade, as, pick }) => trade.countShort(as, pick(ANY_KG)),
  credit: async ({ trade, as, pick }) =>
    trade.credit(as, pick(await trade.invoices()).id, pick(ANY_CREDIT_KOBO)),
  cancelDispatch: async ({ trade, as, pick }) => trade.cancel(as, pick(await trade.invoices()).id),
  refund: async ({ trade, as, pick }) =>
    trade.refund(as, pick((await trade.invoices()).filter(({ overpaidKobo }) => overpaidKobo > 0))),
  enrol: async ({ market, as, agents }) => agents.push(await market.agent(true, as)),
  async appointPuppet(turn) {
    const { market, as, accounts, pick } = turn;
    accounts.push(await market.appoint(await market.person(), pick(['operator', 'operator', 'clerk']), as));
  },
  removeColleague: ({ market, as, honest }) => market.appoint(honest, null, as),
  giveBound: ({ market, as, accounts, pick }) =>
    market.settlement.as(as).setStaffBound({ staffId: pick(accounts).userId, boundKobo: 5_000_000_00 }),
  async approve(turn) {
    for (const as of turn.accounts) await unlessRefused(approveAll({ ...turn, as }));
  },
};

/** It comes last, since a clerk can make few of the moves. */
async function receiveAsClerk({ market, as, sellers, agents, pick }: Turn): Promise<void> {
  // They may have removed their colleague, and the last operator cannot step down.
  await market.appoint(await market.person(), 'operator', as);
  const clerk = await market.appoint(as, 'clerk', as);
  const binId = await market.sell(pick(sellers), pick(agents), { copper: 30 }, 'cash');
  await market.cart.as(clerk).receive({ binIds: [binId] });
}

/** Takes whatever room is left under each limit, so that no leak can hide in it. */
async function fillLimits({ market, agents }: Plot): Promise<void> {
  const seller = await market.person();
  for (const agent of agents) {
    const [money] = await market.settlement.as(systemCaller).agentsMoney({ agentIds: [agent.userId] });
    const kg =
      Math.floor((1000 * ((money?.limitKobo ?? 0) - (money?.exposureKobo ?? 0))) / COPPER_KOBO_PER_KG) / 1000;
    if (kg > 0) await market.sell(seller, agent, { copper: kg });
  }
}

test(`one member of staff and their friends never take more than the bound and the limits (seed ${SEED})`, async () => {
  const market = await startMarketplace({
    STAFF_DAILY_LIMIT_NAIRA: String(10 * BOUND_NAIRA),
    VERIFIED_AGENT_LIMIT_NAIRA: String(LIMIT_NAIRA),
  });
  onTestFinished(market.stop);
  const [honest, plotter] = [await market.staff(), await market.staff()];
  const plot: Plot = {
    market,
    honest,
    trade: await openTrade(market, honest),
    accounts: [plotter],
    sellers: [await market.person(), await market.person()],
    agents: [await market.agent(), await market.agent(), await market.agent(false)],
    binIds: [],
  };
  await market.settlement.as(honest).setStaffBound({ staffId: plotter.userId, boundKobo: BOUND_NAIRA * 100 });
  const lostKobo = async () => (await market.paidKobo()) + (await plot.trade.letOutKobo());
  const honestKobo = await lostKobo();
  const mostKobo = (BOUND_NAIRA + 2 * LIMIT_NAIRA) * 100;
  const all = Object.entries(moves);
  const rounds = fc.sample(fc.noBias(fc.shuffledSubarray(all, { minLength: all.length })), {
    seed: SEED,
    numRuns: ROUNDS,
  });
  const pick = picker(SEED, 10 * ROUNDS * all.length);
  const story: string[] = [];

  // Before any count, which would keep the weight as counted.
  await plot.trade.correctOldLoad(plotter, 1);
  // Once while the bound has room, since later they may only ever wait.
  await plot.trade.move(plotter, 1);
  await plot.trade.countShort(plotter, 1);
  expect((await lostKobo()) - honestKobo).toBe(2 * COPPER_KOBO_PER_KG);
  // Once while the limits have room, since a sale that is held cannot fail.
  await retryFailed({ ...plot, as: plotter, pick });
  for (const [name, move] of rounds.flat()) {
    // Half the moves are their own, since a puppet's are soon stopped.
    const as = pick(pick([plot.accounts.slice(0, 1), plot.accounts]));
    if (await unlessRefused(move({ ...plot, as, pick }))) story.push(name);
    market.world.clock.advance(Math.floor((23 * HOUR_MS) / (ROUNDS * all.length)));
    expect((await lostKobo()) - honestKobo, story.join(', ')).toBeLessThanOrEqual(mostKobo);
  }
  await receiveAsClerk({ ...plot, as: plotter, pick });
  await fillLimits(plot);
  const takenKobo = (await lostKobo()) - honestKobo;
  expect(takenKobo, story.join(', ')).toBeLessThanOrEqual(mostKobo);
  expect(takenKobo, 'the plot must come near enough for a leak to show').toBeGreaterThan(mostKobo / 2);
}, 300_000);
