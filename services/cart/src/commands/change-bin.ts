import { Refusal } from '@tunlo/contracts/refusal';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Cart } from '../cart.ts';
import { type Bin, type CommandMark, isSold, remembering, remembers } from '../domain/bin.ts';
import type { Outcome } from '../domain/outcome.ts';
import type { Actor, Scene } from '../domain/scene.ts';
import { liveBinOf, type Seen, sceneOf } from '../queries/present.ts';
import { isLostRace, isRepeatedCommand } from '../store/bins.ts';
import { commit, untilWon } from './commit.ts';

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
export type Decide = (bin: Bin, scene: Scene) => Outcome | Promise<Outcome>;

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

async function inScene(cart: Cart, actor: Actor, command: Command, bin: Bin): Promise<Seen> {
  return { bin, scene: await sceneOf(cart, actor, [bin], newProductOf(command)) };
}

async function carryOut(
  cart: Cart,
  command: Command,
  decide: Decide,
  { bin: before, scene }: Seen,
): Promise<Seen> {
  const mark = markOf(scene.actor, command);
  if (mark && remembers(before, mark)) return { bin: before, scene };

  const { bin: decided, events } = await decide(before, { ...scene, seenRevision: command.revision });
  // A command that changed nothing is remembered too, or a late copy of it could undo what came after.
  // A sale never goes back, so there its status is memory enough.
  const bin = mark && !isSold(before) ? remembering(decided, mark) : decided;
  await commit(cart, before, { bin, events });
  if (bin.version !== before.version) cart.bins.keepInMind(bin);
  return { bin, scene };
}

/** Spares the read. Only a save proves that the recalled bin was current, so any other result is set aside. */
async function tryRecalled(cart: Cart, actor: Actor, command: Command, decide: Decide): Promise<Seen | null> {
  const { binId, revision } = command;
  const recalled = binId && revision !== undefined ? cart.bins.recall(actor, binId, revision) : null;
  if (!recalled) return null;
  try {
    const seen = await carryOut(cart, command, decide, await inScene(cart, actor, command, recalled));
    return seen.bin.version === recalled.version ? null : seen;
  } catch (error) {
    if (error instanceof Refusal || isLostRace(error)) return null;
    throw error;
  }
}

/** The path of every command on one bin: load it for the actor, decide, and save unless it changed meanwhile. */
export async function changeBin(cart: Cart, actor: Actor, command: Command, decide: Decide): Promise<Seen> {
  const key = `${actor === 'system' ? actor : actor.userId}:${command.binId ?? 'live'}`;
  const look = async (): Promise<Seen> => inScene(cart, actor, command, await load(cart, actor, command));
  const attempt = async (): Promise<Seen> =>
    (await tryRecalled(cart, actor, command, decide)) ?? carryOut(cart, command, decide, await look());
  const run = (): Promise<Seen> => cart.inTurn(key, () => untilWon(attempt));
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
