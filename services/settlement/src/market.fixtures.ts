import { AgentChanged } from '@tunlo/contracts/agent/events';
import type { Caller } from '@tunlo/contracts/caller';
import { BinDelivered, BinReceived, BinSold, BinVoided } from '@tunlo/contracts/cart/events';
import type { Sale, Verdicts } from '@tunlo/contracts/cart/sale';
import { OperatorActed, OperatorAlerted } from '@tunlo/contracts/operator-events';
import { startSandbox } from '@tunlo/sandbox/sandbox';
import type { Environment } from '@tunlo/service-kit/settings';
import { newCaller, startWorld } from '@tunlo/testing/world';
import { expect } from 'vitest';
import type { CartSale } from './domain/differences.ts';
import { aLoad, aSale, eventOf, missingKobo, type SaleTerms } from './domain/sales.fixtures.ts';
import { settlementService } from './service.ts';

export const SECRET_KEY = 'test-secret';

export const reason = 'Checked by phone';
export const why = (name: string) => ({ code: `settlement.why.${name}` });
export const refusal = (name: string) => ({ code: `settlement.${name}` });

export type Market = Awaited<ReturnType<typeof startMarket>>;
export type Person = Caller & { accountId: string; accountNumber: string };

export { eventOf };

/** The service on real MongoDB and NATS, paying through the sandbox, with the test in the cart's place. */
export async function startMarket(overrides: Environment = {}) {
  const world = await startWorld();
  const sandbox = await startSandbox(
    { PAYSTACK_SECRET_KEY: SECRET_KEY, TERMII_API_KEY: 'unused' },
    (webhook) => service.as(null).paystackWebhook(webhook),
  );
  const settings = {
    PAYOUT_PROVIDER: 'paystack',
    PAYSTACK_URL: sandbox.url,
    PAYSTACK_SECRET_KEY: SECRET_KEY,
    ...overrides,
  };
  const start = () => world.start(settlementService, settings);
  let service = await start();
  await service.db.db?.command({ profile: 1, filter: { planSummary: 'COLLSCAN' } });
  const operatorCaller = newCaller('operator');
  const operator = () => service.as(operatorCaller);
  let accounts = 0;

  async function addAccount(caller: Caller, accountNumber = String(1_000_000_000 + ++accounts)) {
    const account = await service
      .as(caller)
      .addAccount({ bank: 'GTBank', accountNumber, accountName: 'Ada Eze' });
    return { accountId: account.id, accountNumber };
  }

  async function person(accountNumber?: string): Promise<Person> {
    const caller = newCaller();
    return { ...caller, ...(await addAccount(caller, accountNumber)) };
  }

  async function setAgent(
    { userId: id }: Caller,
    standing: { version: number; verified?: boolean; suspended?: boolean; vouchedById?: string },
  ) {
    const agent = { id, username: 'agent', place: { state: 'Lagos', lga: 'Ikeja' }, buying: true };
    await world.publish(AgentChanged, { agent: { ...agent, verified: true, suspended: false, ...standing } });
    await world.settled();
  }

  /** A transfer to the seller's account, or with no seller a sale for cash. */
  const saleOf = (
    seller: Person | null,
    agent: Caller,
    lines?: SaleTerms['lines'],
    soldAt = world.clock.now(),
  ) =>
    aSale({ sellerId: seller?.userId, accountId: seller?.accountId, agentId: agent.userId, lines, soldAt });

  const dueOf = async (sale: Sale, kind = 'sale') =>
    (await operator().moneyOfSale({ binId: sale.binId })).dues.find((due) => due.kind === kind);

  return {
    world,
    sandbox,
    start,
    operator,
    addAccount,
    person,
    setAgent,
    saleOf,
    dueOf,
    service: () => service,
    as: (caller: Caller | null) => service.as(caller),
    statusOf: async (sale: Sale, kind = 'sale') => (await dueOf(sale, kind))?.status,
    moneyOf: async ({ userId }: Caller) => (await operator().agentsMoney({ agentIds: [userId] }))[0],
    /** Oldest first. */
    transfersTo: ({ accountNumber }: { accountNumber: string }) =>
      sandbox
        .transfers()
        .filter((transfer) => transfer.account_number === accountNumber)
        .map(({ amount, status }) => [amount, status])
        .reverse(),
    alerts: async () =>
      (await service.emitted(OperatorAlerted)).map(({ alert }) => alert.code.split('.').at(-1)),
    audited: async () => (await service.emitted(OperatorActed)).map(({ action }) => action.split('.').at(-1)),
    async agent(verified = true) {
      const agent = await person();
      await setAgent(agent, { version: 1, verified });
      return agent;
    },
    async sell(...terms: Parameters<typeof saleOf>) {
      const sale = saleOf(...terms);
      await world.publish(BinSold, eventOf(sale));
      await world.settled();
      return sale;
    },
    deliver: (sale: Sale) => world.publish(BinDelivered, eventOf(sale)),
    async receive(sales: Sale[], missing: string[] = []) {
      const load = aLoad(sales, missing, world.clock.now());
      for (const sale of sales) {
        await world.publish(BinReceived, {
          ...eventOf(sale),
          load,
          shortfallKobo: missingKobo(sale, missing),
        });
      }
      await world.settled();
      return load;
    },
    async voidSale(sale: Sale, dues: Verdicts) {
      await world.publish(BinVoided, { ...eventOf(sale), dues });
      await world.settled();
    },
    /** Moves the clock on, and does what has fallen due. */
    async pass(ms: number) {
      world.clock.advance(ms);
      await service.runJob('payouts');
    },
    async reconcile(sales: CartSale[]) {
      world.clock.advance(1);
      let run = await operator().startReconciliation({ graceSeconds: 0 });
      for (let from = 0; from < sales.length; from += 50) {
        await operator().reconcileSales({ runId: run.id, sales: sales.slice(from, from + 50) });
      }
      while (!run.finishedAt) run = await operator().continueReconciliation({ runId: run.id });
      return run;
    },
    /** Answers with a function that puts the database back as it is now, and starts the service again. */
    async backUp() {
      const collections = (await service.db.listCollections()).filter(
        ({ name }) => !/^(leases|system)/.test(name),
      );
      const saved = await Promise.all(
        collections.map(async ({ name }) => ({
          name,
          rows: await service.db.collection(name).find().toArray(),
        })),
      );
      return async () => {
        const client = service.db.getClient();
        const { name: database } = service.db;
        await service.stop();
        await client.connect();
        for (const { name, rows } of saved) {
          await client.db(database).collection(name).deleteMany();
          if (rows.length > 0) await client.db(database).collection(name).insertMany(rows);
        }
        await client.close();
        service = await start();
        await world.settled();
      };
    },
    async stop() {
      // Every test is also a check that no query, however small the data, went without an index.
      const searched = ['command.filter', 'command.q'].map((path) => ({
        [path]: { $exists: true, $ne: {} },
      }));
      const scans = await service.db
        .collection('system.profile')
        .find({ $or: searched, ns: /^(?!.*system)/ })
        .toArray();
      await sandbox.stop();
      await world.stop();
      expect(scans.map(({ command }) => command)).toEqual([]);
    },
  };
}
