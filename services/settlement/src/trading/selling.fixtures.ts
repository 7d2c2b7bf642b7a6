import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import { StaffChanged } from '@tunlo/contracts/auth/events';
import type { Caller, StaffRole } from '@tunlo/contracts/caller';
import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import { newId } from '@tunlo/service-kit/ids';
import type { Environment } from '@tunlo/service-kit/settings';
import { newCaller } from '@tunlo/testing/world';
import type { SaleTerms } from '../domain/sales.fixtures.ts';
import { startMarket } from '../market.fixtures.ts';

export type Lines = NonNullable<SaleTerms['lines']>;
export type Trade = Awaited<ReturnType<typeof startTrade>>;

export const once = () => ({ commandId: newId() });

const itemsOf = (lines: Lines) =>
  lines.map(([productId, kg, naira]) => ({
    productId,
    weightGrams: Math.round(kg * 1000),
    koboPerKg: Math.round(naira * 100),
  }));

export function done<T>(outcome: Outcome<T>): T {
  if (outcome.status !== 'done') throw new Error('It waits for approval');
  return outcome.result;
}

export function waiting(outcome: Outcome<unknown>) {
  if (outcome.status !== 'waiting') throw new Error('It did not wait for approval');
  return outcome.approval;
}

/** A market with a named business that charges 7.5% VAT, an operator whom it knows, and one buyer. */
export async function startTrade(settings: Environment = {}) {
  const market = await startMarket(settings);
  const agent = await market.agent();
  const received: Parameters<typeof market.reconcile>[0] = [];

  async function staff(role: StaffRole = 'operator'): Promise<Caller> {
    const caller = newCaller(role);
    await market.world.publish(StaffChanged, {
      appointment: { id: caller.userId, version: 1, role, byId: null },
    });
    await market.world.settled();
    return caller;
  }

  const boss = await staff();
  const office = () => market.as(boss);
  const addBuyer = (name: string, more: { termsDays?: number; email?: string; phone?: string } = {}) =>
    office().addBuyer({ ...once(), name, address: '7 Creek Road, Apapa', ...more });
  await office().editBusiness({ name: 'Eko Recovery Ltd', address: '1 Marina, Lagos', vatBasisPoints: 750 });
  const buyer = await addBuyer('Alkem Fibres', { email: 'accounts@alkem.example' });

  /** A command for `dispatchGoods`, from the first depot. */
  const order = (lines: Lines, buyerId = buyer.id) => ({
    ...once(),
    depotId: FIRST_DEPOT_ID,
    buyerId,
    items: itemsOf(lines),
  });

  return {
    ...{ market, staff, boss, office, buyer, addBuyer, order },
    /** Buys goods for cash, and receives them whole into the first depot. */
    async stock(lines: Lines) {
      const sale = await market.sell(null, agent, lines);
      await market.receive([sale]);
      received.push({ sale, status: 'received' });
    },
    dispatch: async (lines: Lines, buyerId?: string) =>
      done(await office().dispatchGoods(order(lines, buyerId))),
    /** What the first depot has of a material. */
    async gramsOf(productId: string) {
      const [first] = await office().goodsToSell();
      return first?.goods.find((goods) => goods.productId === productId)?.weightGrams ?? 0;
    },
    differences: async () => (await market.reconcile(received)).differences,
  };
}
