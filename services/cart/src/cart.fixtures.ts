import { AgentChanged, type AgentSnapshot } from '@tunlo/contracts/agent/events';
import type { Caller } from '@tunlo/contracts/caller';
import type { CartApi } from '@tunlo/contracts/cart/api';
import type { DueKind } from '@tunlo/contracts/cart/sale';
import { ProductChanged, type ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import type { EventType } from '@tunlo/contracts/event';
import {
  BankAccountChanged,
  type DueSnapshot,
  type DueStatus,
  PayoutChanged,
} from '@tunlo/contracts/settlement/events';
import { newId } from '@tunlo/service-kit/ids';
import { newCaller, startWorld, type TestService, type World } from '@tunlo/testing/world';
import { afterAll, beforeAll } from 'vitest';
import { agentOf, catalogue } from './domain/bin.fixtures.ts';
import { cartService } from './service.ts';

export let world: World;
export let cart: TestService<CartApi>;

export type User = ReturnType<typeof person>;

/** Starts the service once for a file, with the three usual products. */
export function useCart(): void {
  beforeAll(async () => {
    world = await startWorld();
    cart = await world.start(cartService);
    await publishProducts(...catalogue().values());
  });
  afterAll(() => world.stop());
}

export function person(caller: Caller = newCaller()) {
  return { id: caller.userId, caller, api: cart.as(caller) };
}

export const staff = (role: 'operator' | 'clerk' = 'operator') => person(newCaller(role));

export async function publishProducts(...products: ProductSnapshot[]) {
  for (const product of products) await world.publish(ProductChanged, { product });
  await world.settled();
}

export const publishAgent = (id: string, more?: Partial<AgentSnapshot>) =>
  world.publish(AgentChanged, { agent: agentOf(id, more) });

export async function publishAccount(userId: string, more = {}) {
  const account = {
    id: newId(),
    version: 1,
    userId,
    bankName: 'GTBank',
    lastDigits: '6785',
    preferred: true,
    deleted: false,
    ...more,
  };
  await world.publish(BankAccountChanged, { account });
  return account;
}

export function publishDue(
  payeeId: string,
  binId: string,
  kind: DueKind,
  status: DueStatus,
  version = 1,
  more: Partial<DueSnapshot> = {},
) {
  const due = {
    id: `${binId}:${kind}`,
    version,
    binId,
    kind,
    amountKobo: 100,
    status,
    reason: null,
    paidAt: null,
    ...more,
  };
  return world.publish(PayoutChanged, { payeeId, payoutId: null, dues: [due] });
}

/** Nothing waits for the two events: the commands that need them must do so themselves. */
export async function newPair() {
  const [seller, agent] = [person(), person()];
  await Promise.all([publishAgent(agent.id), publishAccount(seller.id)]);
  return { seller, agent };
}

type Pair = { seller: User; agent: User };
type Grams = Record<string, number>;

export async function submitted({ seller, agent }: Pair, grams: Grams = { pet: 10_000 }) {
  for (const [productId, weightGrams] of Object.entries(grams))
    await seller.api.setLine({ productId, weightGrams });
  return (await seller.api.submit({ agentId: agent.id })).id;
}

export async function validated(pair: Pair, grams?: Grams) {
  return (await pair.agent.api.validate({ binId: await submitted(pair, grams), cashOffered: true })).id;
}

export async function sold(pair: Pair, grams?: Grams, method: 'transfer' | 'cash' = 'transfer') {
  return (await pair.seller.api.sell({ binId: await validated(pair, grams), payment: { method } })).id;
}

export async function eventsOf<Data extends { bin: { id: string } }>(event: EventType<Data>, binId: string) {
  return (await cart.emitted(event)).filter(({ bin }) => bin.id === binId);
}

/** What MongoDB did for each read of bins that `act` made. */
export async function readsOfBins(act: () => Promise<unknown>) {
  const profile = cart.db.collection('system.profile');
  await cart.db.db?.command({ profile: 2 });
  await act();
  await cart.db.db?.command({ profile: 0 });
  const reads = await profile.find({ ns: /\.bins$/ }).toArray();
  await profile.drop();
  return reads;
}

export const refused = (name: string) => ({ reason: { code: name.includes('.') ? name : `cart.${name}` } });

export const twenty = <T>(act: (n: number) => Promise<T>) =>
  Promise.all(Array.from({ length: 20 }, (_, n) => act(n)));
