import { randomUUID } from 'node:crypto';
import type { Caller } from '@tunlo/contracts/caller';
import type { BinView } from '@tunlo/contracts/cart/views';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { everyItem } from '@tunlo/contracts/page';
import { createTokenSigner } from '@tunlo/service-kit/tokens';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { DAY_MS } from '@tunlo/units/time';
import { openMarket } from '../support/market.ts';
import type { Person } from '../support/people.ts';
import type { Rig } from './rig.ts';
import { check, dataOf, lightApi, postCall } from './wire.ts';

const LINES = 3;
const LINE_GRAMS = 2000;
const PAID_WITHIN_MS = 300_000;

export type User = Pick<Person, 'id' | 'username' | 'api'> & { cookie: string };

/** A seller, the agent they sell to, what they sell, and the bin that their screen shows. */
export type Pair = { seller: User; agent: User; products: Product[]; shown: Shown };

type Shown = { binId: string | null; revision: number };

const NO_BIN: Shown = { binId: null, revision: 0 };

/** The access token of a sign-in lasts 15 minutes, which a run outlives, so the bench signs its own. */
export function cookieLike({ demo }: Pick<Rig, 'demo'>, { cookies }: Person): (caller: Caller) => string {
  const name = [...cookies.keys()].find((key) => key.includes('access'));
  const sign = createTokenSigner(demo.settings().JWT_PRIVATE_KEY ?? '', DAY_MS);
  return (caller) => `${name}=${sign(caller)}`;
}

export function userOf(rig: Pick<Rig, 'demo' | 'pool'>, person: Person, staff: Caller['staff'] = null): User {
  const { id, username } = person;
  const cookie = cookieLike(rig, person)({ userId: id, signInId: randomUUID(), staff });
  return { id, username, cookie, api: lightApi(rig.pool, cookie) };
}

export async function operatorOf(rig: Rig): Promise<User> {
  return userOf(rig, await openMarket(rig.demo.url).operator(), 'operator');
}

export async function newPairs(rig: Rig, count: number): Promise<Pair[]> {
  const market = openMarket(rig.demo.url);
  const catalogue = dataOf<Product[]>(await postCall(rig.pool, 'catalogue.list'));
  const products = catalogue
    .filter(({ koboPerKg }) => koboPerKg >= 50_00 && koboPerKg <= 500_00)
    .slice(0, LINES);
  check(products.length === LINES, `${LINES} products at everyday prices`);
  const pairs: Pair[] = [];
  while (pairs.length < count) {
    const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
    pairs.push({ seller: userOf(rig, seller), agent: userOf(rig, agent), products, shown: NO_BIN });
  }
  return pairs;
}

export async function newPair(rig: Rig): Promise<Pair> {
  return (await newPairs(rig, 1))[0] as Pair;
}

export async function setLine(pair: Pair, productId: string, weightGrams: number): Promise<void> {
  const line = { ...pair.shown, productId, weightGrams, commandId: randomUUID() };
  const { id, revision, lines } = await pair.seller.api.bin.setLine.mutate(line);
  pair.shown = { binId: id, revision };
  check(
    lines.some((each) => each.productId === productId && each.weightGrams === weightGrams),
    'the line as set',
  );
}

const commandOn = ({ id, revision }: BinView): { binId: string; revision: number; commandId: string } => ({
  binId: id,
  revision,
  commandId: randomUUID(),
});

const worthKobo = ({ products }: Pair): number =>
  products.reduce((sum, { koboPerKg }) => sum + (koboPerKg * LINE_GRAMS) / 1000, 0);

export async function submitBin(pair: Pair): Promise<BinView> {
  for (const { id } of pair.products) await setLine(pair, id, LINE_GRAMS);
  const bin = await pair.seller.api.bin.submit.mutate({
    binId: pair.shown.binId,
    agentId: pair.agent.id,
    commandId: randomUUID(),
  });
  check(bin.status === 'submitted' && bin.lines.length === LINES, 'a submitted bin');
  return bin;
}

export async function validatedBin(pair: Pair): Promise<BinView> {
  const bin = await pair.agent.api.buying.validate.mutate(commandOn(await submitBin(pair)));
  check(bin.status === 'validated', 'a validated bin');
  return bin;
}

export async function sell(pair: Pair, validated: BinView): Promise<void> {
  const bin = await pair.seller.api.bin.sell.mutate(commandOn(validated));
  check(bin.status === 'sold' && bin.totalKobo === worthKobo(pair), 'a sale at the listed prices');
  pair.shown = NO_BIN;
}

/** Three lines, submit, validate, sell and deliver. It answers with the bin's id, and does not wait to be paid. */
export async function makeSale(pair: Pair): Promise<string> {
  const bin = await validatedBin(pair);
  await sell(pair, bin);
  const [delivered] = await pair.agent.api.buying.deliver.mutate({ binIds: [bin.id] });
  check(delivered?.status === 'delivered', 'a delivered bin');
  return bin.id;
}

/**
 * Waits until the seller's history shows each of these latest sales as Paid, and their earnings, with the
 * `earlier` sales, agree to the kobo.
 */
export async function untilPaid(pair: Pair, binIds: readonly string[], earlier = 0): Promise<void> {
  const { bin, payment } = pair.seller.api;
  const earnedKobo = (earlier + binIds.length) * worthKobo(pair);
  async function allShowPaid(): Promise<boolean> {
    const { owedKobo, paidKobo } = await payment.myEarnings.query();
    if (owedKobo > 0 || paidKobo < earnedKobo) return false;
    check(paidKobo === earnedKobo, 'each sale to be paid once');
    const unpaid = new Set(binIds);
    const limit = Math.min(binIds.length, 100) || 1;
    for await (const { id, sale } of everyItem((cursor) => bin.history.query({ cursor, limit }))) {
      if (sale?.sellerPaid) unpaid.delete(id);
      if (unpaid.size === 0) break;
    }
    return unpaid.size === 0;
  }
  check(
    await waitBriefly(async () => (await allShowPaid()) || null, PAID_WITHIN_MS),
    'every sale to be Paid',
  );
}
