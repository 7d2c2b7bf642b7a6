import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { isRefusal } from '@tunlo/contracts/refusal';
import { isNigerian } from '@tunlo/nigeria/phone';
import { newCode } from '@tunlo/service-kit/codes';
import { newId } from '@tunlo/service-kit/ids';
import type { Limit } from '@tunlo/service-kit/throttle';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { HOUR_MS } from '@tunlo/units/time';
import type { Cart, Input } from '../cart.ts';
import { type Bin, hasCommand, isWaiting, withCommand } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import type { Quantity } from '../domain/lines.ts';
import { requireOpen } from '../domain/transitions.ts';
import { broughtAt, type WalkIn, weighWalkIn } from '../domain/walk-in.ts';
import { noCodeAllowance } from '../queries/no-code.ts';
import { contextOf, type LoadedBin, withContext } from '../queries/present.ts';
import { isTrading } from './close-account.ts';
import { discard } from './discard-walk-in.ts';
import { emitAll } from './save.ts';
import { codeFingerprint, phoneFingerprint } from './walk-in-secrets.ts';

export const MOST_TO_ONE_PHONE = 10;

const byOneAgent: Limit = {
  name: 'walk-ins',
  most: 120,
  windowMs: HOUR_MS,
  refuse: (minutes) => refuse('tooManyWalkIns', { minutes }),
};
const toOnePhone: Limit = { ...byOneAgent, most: MOST_TO_ONE_PHONE };

type Weighing = Input<'weighWalkIn'> & Pick<WalkIn, 'paying'>;

/** An agent who got the code on their own phone could accept for a seller who does not exist. */
async function requireSellersPhone(cart: Cart, agent: AgentSnapshot, phone: string): Promise<void> {
  if (!isNigerian(phone)) throw refuse('phoneAbroad').at('phone');
  const asUser = await cart.people.get(agent.id);
  if (phone === agent.phone || phone === asUser?.phone) throw refuse('ownPhone').at('phone');
}

function textingOf(cart: Cart, binId: string, { phone, language }: Weighing): WalkIn['texting'] {
  if (phone === null) return null;
  const code = newCode();
  return {
    phone: { sealed: cart.sealer.seal(phone), fingerprint: phoneFingerprint(cart, phone), language },
    code: { sealed: cart.sealer.seal(code), fingerprint: codeFingerprint(cart, binId, code) },
  };
}

async function findBin(cart: Cart, actor: Person, binId: string): Promise<Bin[]> {
  try {
    return [await cart.bins.load(actor, binId)];
  } catch (error) {
    if (isRefusal(error, 'notFound')) return [];
    throw error;
  }
}

/** The weighings that this one takes the place of: the one that it names, and any for the same phone. */
async function replacedBy(cart: Cart, actor: Person, { phone, replacesBinId }: Weighing): Promise<Bin[]> {
  const samePhone = phone ? await cart.walkIns.unsoldFrom(phoneFingerprint(cart, phone), actor.userId) : [];
  if (!replacesBinId || samePhone.some(({ id }: Bin): boolean => id === replacesBinId)) return samePhone;
  return [...samePhone, ...(await findBin(cart, actor, replacesBinId))];
}

async function weigh(
  transaction: Transaction,
  cart: Cart,
  actor: Person,
  agent: AgentSnapshot,
  input: Weighing,
): Promise<LoadedBin> {
  const { commandId, weighed, paying } = input;
  const productIds = weighed.map(({ productId }: Quantity): string => productId);
  const context = await contextOf(cart, actor, [], productIds);
  const weighingId = `${agent.id}:${commandId}`;
  const earlier = await cart.walkIns.madeBy(weighingId);
  if (earlier) return withContext(cart, actor, earlier);
  // Its lock also makes an agent's weighings take turns, so each sees the one that it must replace.
  if (!(await isTrading(cart, agent.id))) throw refuse('youAreClosing');
  const replaced = await replacedBy(cart, actor, input);
  // A late repeat of a weighing that has been replaced must not replace its successor.
  const mark = { id: commandId, actorId: agent.id };
  const successor = replaced.find((each: Bin): boolean => hasCommand(each, mark));
  if (successor) return withContext(cart, actor, successor);
  for (const each of replaced) requireOpen(each, 'discard', context);

  const binId = newId();
  const texting = textingOf(cart, binId, input);
  const allowance = texting ? null : await noCodeAllowance(cart, agent.id, context.now);
  const walkIn = { binId, submissionId: newId(), weighingId, agent, weighed, texting, allowance, paying };
  const [firstWeighedAt] = replaced.filter(isWaiting).map(broughtAt).sort();
  const { bin: made, events } = weighWalkIn({ ...walkIn, firstWeighedAt }, context);
  const bin = [...replaced.flatMap(({ commands }: Bin) => commands), mark].reduce(withCommand, made);
  // A phone is counted agent by agent, so that no one agent can shut its owner out of the others.
  if (input.phone) await cart.throttle.spend(toOnePhone, `${agent.id}:${input.phone}`);
  await cart.throttle.spend(byOneAgent, agent.id);
  for (const each of replaced) await discard(transaction, cart, each);
  await cart.walkIns.add(bin);
  emitAll(transaction, events);
  transaction.invalidate('bin', [agent.id]);
  return { bin, context };
}

export async function startWalkIn(cart: Cart, actor: Person, input: Weighing): Promise<LoadedBin> {
  const agent = await waitBriefly(() => cart.agents.get(actor.userId));
  if (!agent) throw refuse('agentsOnly');
  if (input.phone !== null) await requireSellersPhone(cart, agent, input.phone);
  return cart.withLock(`${agent.id}:walk-in`, () =>
    cart.transact((transaction: Transaction) => weigh(transaction, cart, actor, agent, input)),
  );
}
