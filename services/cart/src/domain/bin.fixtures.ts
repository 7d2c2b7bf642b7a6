import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import type { BinStatus } from '@tunlo/contracts/cart/statuses';
import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import { Refusal } from '@tunlo/contracts/refusal';
import { DAY_MS, HOUR_MS } from '@tunlo/units/time';
import { deliver, voidSale } from './after-sale.ts';
import { type Bin, newBin } from './bin.ts';
import type { Actor, BinContext, Person } from './context.ts';
import { setLine } from './editing.ts';
import { receiveLoad } from './receiving.ts';
import { type Selling, sell } from './selling.ts';
import { submit } from './submitting.ts';
import { validate } from './validating.ts';
import { viewOf } from './view.ts';
import type { WalkIn } from './walk-in.ts';

export const START = '2027-03-01T09:00:00.000Z';

export const seller: Person = { userId: 'seller', staff: null };
export const agent: Person = { userId: 'agent', staff: null };
export const stranger: Person = { userId: 'stranger', staff: null };
export const clerk: Person = { userId: 'clerk', staff: 'clerk' };
export const operator: Person = { userId: 'operator', staff: 'operator' };

export function productOf(id: string, naira: number, more: Partial<ProductSnapshot> = {}): ProductSnapshot {
  const look = { names: { en: id }, category: 'household', image: `/images/${id}` } as const;
  return { id, version: 1, ...look, koboPerKg: Math.round(naira * 100), retired: false, ...more };
}

export function agentOf(id: string, more: Partial<AgentSnapshot> = {}): AgentSnapshot {
  const place = { state: 'Lagos', lga: 'Ikeja' };
  return { id, version: 1, username: 'musa', place, verified: true, suspended: false, buying: true, ...more };
}

export function catalogue(...changed: ProductSnapshot[]) {
  const all = [productOf('pet', 250), productOf('cans', 350), productOf('copper', 8000), ...changed];
  return new Map(all.map((product) => [product.id, product]));
}

const terms = {
  storageKoboPerKg: 2000,
  priceHoldMs: 48 * HOUR_MS,
  expiryMs: 7 * DAY_MS,
  remindAfterMs: DAY_MS,
  alertAfterMs: 2 * DAY_MS,
  noCodeLimitKobo: 500_000,
  noCodeDailyKobo: null,
};

export function by(actor: Actor, more: Partial<BinContext> = {}): BinContext {
  return { actor, now: START, products: catalogue(), homeStates: new Map(), terms, ...more };
}

export function view(bin: Bin, context: BinContext) {
  return viewOf(bin, {
    ...context,
    people: new Map([['seller', { name: 'Ada', phone: '+2348031234567' }]]),
    dues: new Map(),
    accounts: new Map(),
    disputes: [],
    unseal: (sealed) => sealed,
  });
}

export const toAgent = { submissionId: 'first', agent: agentOf('agent') };
export const forCash: Selling = {
  number: 'K7M2-9QXD',
  agent: toAgent.agent,
  payment: { method: 'cash' },
  account: null,
};
export const giving = (fingerprint: string | null) => ({ ...toAgent, number: forCash.number, fingerprint });

/** A walk-in with this much PET, whose code has the fingerprint `right`. */
export function walkInOf(weightGrams: number, more: Partial<WalkIn> = {}): WalkIn {
  const phone = { sealed: 'sealed phone', fingerprint: 'phone', language: 'ha' } as const;
  const texting = { phone, code: { sealed: 'sealed code', fingerprint: 'right' } };
  const weighed = [{ productId: 'pet', weightGrams }];
  return { ...toAgent, binId: 'bin', weighingId: 'weighing', weighed, texting, allowance: null, ...more };
}

export const payAll = { sale: 'pay', profit: 'pay', cashAdvance: 'pay' } as const;

/** A bin of these grams, taken by the shortest way to a status. */
export function given(status: BinStatus, grams: Record<string, number> = { pet: 10_000 }, id = 'bin'): Bin {
  const from = (earlier: BinStatus) => given(earlier, grams, id);
  switch (status) {
    case 'open':
      return Object.entries(grams).reduce<Bin>(
        (bin, [productId, weightGrams]) => setLine(bin, { productId, weightGrams }, by(seller)).bin,
        newBin(id, { kind: 'user', id: seller.userId }, START),
      );
    case 'submitted':
      return submit(from('open'), toAgent, by(seller)).bin;
    case 'validated':
      return validate(from('submitted'), { cashOffered: true }, by(agent)).bin;
    case 'sold':
      return sell(from('validated'), forCash, by(seller)).bin;
    case 'delivered':
      return deliver(from('sold'), by(agent)).bin;
    case 'received':
      return receiveOne(from('delivered'), by(clerk));
    case 'voided':
      return voidSale(from('sold'), { reason: 'Invented', dues: payAll }, by(operator)).bin;
  }
}

export function receiveOne(bin: Bin, context: BinContext): Bin {
  const [change] = receiveLoad([bin], { loadId: 'load' }, context).changes;
  if (!change) throw new Error('A load of one bin changed none');
  return change.bin;
}

/** The code of the refusal, or null where there is none. */
export function refusalOf(act: () => unknown): string | null {
  try {
    act();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}
