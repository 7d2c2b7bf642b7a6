import { Refusal } from '@tunlo/contracts/refusal';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Cart } from '../cart.ts';
import { type Bin, type CommandMark, isSold, remembering, remembers } from '../domain/bin.ts';
import type { Actor, BinContext } from '../domain/context.ts';
import type { Decision } from '../domain/decision.ts';
import { contextOf, type LoadedBin, liveBinOf } from '../queries/present.ts';
import { isConflict, isRepeatedCommand } from '../store/bins.ts';
import { commit, retryOnConflict } from './commit.ts';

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

function load(cart: Cart, actor: Actor, { binId, commandId }: Command): Promise<Bin> {
  if (binId) return cart.bins.load(actor, binId, commandId);
  if (actor === 'system') throw new Error('The system has no bin of its own');
  return liveBinOf(cart, actor.userId);
}

function newProductOf({ toProductId, productId }: Command): string | undefined {
  return toProductId ?? productId;
}

function markOf(actor: Actor, { binId, commandId }: Command): CommandMark | null {
  if (!commandId || actor === 'system') return null;
  return { id: commandId, actorId: actor.userId, ...(!binId && { roaming: true }) };
}

async function inContext(cart: Cart, actor: Actor, command: Command, bin: Bin): Promise<LoadedBin> {
  return { bin, context: await contextOf(cart, actor, [bin], newProductOf(command)) };
}

async function carryOut(
  cart: Cart,
  command: Command,
  decide: Decide,
  { bin: before, context }: LoadedBin,
): Promise<LoadedBin> {
  const mark = markOf(context.actor, command);
  if (mark && remembers(before, mark)) return { bin: before, context };

  const { bin: decided, events } = await decide(before, { ...context, seenRevision: command.revision });
  // A command that changed nothing is remembered too, or a late copy of it could undo what came after.
  // A sale never goes back, so there its status is memory enough.
  const bin = mark && !isSold(before) ? remembering(decided, mark) : decided;
  await commit(cart, before, { bin, events });
  if (bin.version !== before.version) cart.bins.keepInMind(bin);
  return { bin, context };
}

/** Spares the read. Only a save proves that the recalled bin was current, so any other result is set aside. */
async function tryRecalled(
  cart: Cart,
  actor: Actor,
  command: Command,
  decide: Decide,
): Promise<LoadedBin | null> {
  const { binId, revision } = command;
  const recalled = binId && revision !== undefined ? cart.bins.recall(actor, binId, revision) : null;
  if (!recalled) return null;
  try {
    const loaded = await carryOut(cart, command, decide, await inContext(cart, actor, command, recalled));
    return loaded.bin.version === recalled.version ? null : loaded;
  } catch (error) {
    if (error instanceof Refusal || isConflict(error)) return null;
    throw error;
  }
}

/** The path of every command on one bin: load it for the actor, decide, and save unless it changed meanwhile. */
export async function changeBin(
  cart: Cart,
  actor: Actor,
  command: Command,
  decide: Decide,
): Promise<LoadedBin> {
  const key = `${actor === 'system' ? actor : actor.userId}:${command.binId ?? 'live'}`;
  const look = async (): Promise<LoadedBin> =>
    inContext(cart, actor, command, await load(cart, actor, command));
  const attempt = async (): Promise<LoadedBin> =>
    (await tryRecalled(cart, actor, command, decide)) ?? carryOut(cart, command, decide, await look());
  const run = (): Promise<LoadedBin> => cart.inTurn(key, () => retryOnConflict(attempt));
  try {
    return await run();
  } catch (error) {
    if (isRepeatedCommand(error)) return look();
    // A product added a moment ago may not have reached our copy yet.
    const missing =
      error instanceof Refusal && error.code === 'cart.productNotFound' && newProductOf(command);
    if (missing && (await waitBriefly(() => cart.products.get(missing)))) return run();
    throw error;
  }
}
