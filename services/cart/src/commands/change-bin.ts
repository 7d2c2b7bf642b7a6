import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Cart } from '../cart.ts';
import { type Bin, isSold, remembering, remembers } from '../domain/bin.ts';
import type { Outcome } from '../domain/outcome.ts';
import type { Actor, Scene } from '../domain/scene.ts';
import { liveBinOf, type Seen, sceneOf } from '../queries/present.ts';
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

/** A product added a moment ago may not have reached our copy yet. */
async function sceneFor(cart: Cart, actor: Actor, bin: Bin, command: Command): Promise<Scene> {
  const named = command.toProductId ?? command.productId;
  const read = (): Promise<Scene> => sceneOf(cart, actor, [bin], named);
  const scene = await read();
  if (named === undefined || scene.products.has(named)) return scene;
  return (await waitBriefly(() => cart.products.get(named))) ? read() : scene;
}

/** The path of every command on one bin: load it for the actor, decide, and save unless it changed meanwhile. */
export function changeBin(cart: Cart, actor: Actor, command: Command, decide: Decide): Promise<Seen> {
  const mark =
    command.commandId && actor !== 'system' ? { id: command.commandId, actorId: actor.userId } : null;

  return untilWon(async (): Promise<Seen> => {
    const before = await load(cart, actor, command);
    const scene = await sceneFor(cart, actor, before, command);
    if (mark && remembers(before, mark)) return { bin: before, scene };

    const { bin: decided, events } = await decide(before, { ...scene, seenRevision: command.revision });
    // A command that changed nothing is remembered too, or a late copy of it could undo what came after.
    // A sale never goes back, so there its status is memory enough.
    const bin = mark && !isSold(before) ? remembering(decided, mark) : decided;
    await commit(cart, before, { bin, events });
    return { bin, scene };
  });
}
