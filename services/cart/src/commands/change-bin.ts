import { Refusal } from '@tunlo/contracts/refusal';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Cart } from '../cart.ts';
import { type Bin, type CommandMark, hasCommand, isSold, withCommand } from '../domain/bin.ts';
import type { Actor, BinContext } from '../domain/context.ts';
import type { Decision } from '../domain/decision.ts';
import { contextOf, type LoadedBin, liveBinOf } from '../queries/present.ts';
import { isRepeatedCommand } from '../store/bins.ts';
import { retryOnConflict, save } from './save.ts';

export type Command = {
  /** With none, the actor's live bin. */
  binId?: string | null;
  commandId?: string;
  revision?: number;
  /** Products that the command names, which the bin may not hold yet. */
  productId?: string;
  toProductId?: string;
};

/** It may be run several times, so it only reads. */
export type Decide = (bin: Bin, context: BinContext) => Decision | Promise<Decision>;

/** Throws what `isConflict` knows if the bin is no longer `before`. It may refuse, for a rule that spans bins. */
export type Save = typeof save;

function binFor(cart: Cart, actor: Actor, { binId, commandId }: Command): Promise<Bin> {
  if (binId) return cart.bins.load(actor, binId, commandId);
  if (actor === 'system') throw new Error('The system has no bin of its own');
  return liveBinOf(cart, actor.userId);
}

function markOf(actor: Actor, { binId, commandId }: Command): CommandMark | null {
  if (!commandId || actor === 'system') return null;
  return { id: commandId, actorId: actor.userId, ...(!binId && { roaming: true }) };
}

/** The path of every command on one bin: load it for the actor, decide, and save unless it changed meanwhile. */
export async function changeBin(
  cart: Cart,
  actor: Actor,
  command: Command,
  decide: Decide,
  commit: Save = save,
): Promise<LoadedBin> {
  const mark = markOf(actor, command);
  const productId = command.toProductId ?? command.productId;

  async function load(): Promise<LoadedBin> {
    const bin = await binFor(cart, actor, command);
    return { bin, context: await contextOf(cart, actor, [bin], productId) };
  }

  async function attempt(): Promise<LoadedBin> {
    const { bin: before, context } = await load();
    if (mark && hasCommand(before, mark)) return { bin: before, context };
    const { bin: decided, events } = await decide(before, { ...context, seenRevision: command.revision });
    // A command that changed nothing is recorded too, or a late repeat of it could undo what came after.
    // A sale never goes back, so there its status is record enough.
    const bin = mark && !isSold(before) ? withCommand(decided, mark) : decided;
    await commit(cart, before, { bin, events });
    return { bin, context };
  }

  const key = `${actor === 'system' ? actor : actor.userId}:${command.binId ?? 'live'}`;
  const run = (): Promise<LoadedBin> => cart.withLock(key, () => retryOnConflict(attempt));
  try {
    return await run();
  } catch (error) {
    if (isRepeatedCommand(error)) return load();
    // A product added a moment ago may not have reached our projection yet.
    const missing = error instanceof Refusal && error.code === 'cart.productNotFound' && productId;
    if (missing && (await waitBriefly(() => cart.products.get(missing)))) return run();
    throw error;
  }
}
