import { refuse } from '@tunlo/contracts/cart/refusals';
import { soldStatuses } from '@tunlo/contracts/cart/statuses';
import { direct } from '@tunlo/service-kit/store/direct';
import { isDuplicateKey } from '@tunlo/service-kit/store/errors';
import { MINUTE_MS } from '@tunlo/units/time';
import { LRUCache } from 'lru-cache';
import { type Bin, isSold, remembers, type SoldBin } from '../domain/bin.ts';
import type { Actor } from '../domain/context.ts';
import { rolesOf } from '../domain/transitions.ts';
import { type BinRow, type BinRows, binOf, rowOf } from './bin-rows.ts';
import { updateOf } from './bin-update.ts';

export type Bins = {
  /** Refuses an actor who has no part in the bin, unless they repeat the command that ended their part. */
  load(actor: Actor, binId: string, commandId?: string): Promise<Bin>;
  /**
   * The bin as this process last saved it, if it did so lately and at this revision. It may be out of date, so
   * nothing may be concluded from it but by a `save` that succeeds.
   */
  recall(actor: Actor, binId: string, revision: number): Bin | null;
  keepInMind(saved: Bin): void;
  /** In the order of the ids. One that is missing or not the actor's refuses them all. */
  loadMany(actor: Actor, binIds: readonly string[]): Promise<Bin[]>;
  liveBinOf(sellerId: string): Promise<Bin | null>;
  /** It asks for no actor, so the caller must have some other proof. */
  withNumber(number: string): Promise<SoldBin | null>;
  /** Throws an error that `isConflict` knows if the stored bin is no longer `before`. */
  save(before: Bin, after: Bin): Promise<void>;
  /** As `save`, it throws if the bin has changed. */
  remove(bin: Bin): Promise<void>;
  /** Deletes a seller's live bin, and takes what people typed out of their sales. */
  forgetSeller(sellerId: string): Promise<void>;
};

const MOST_IN_MIND = 1000;
const IN_MIND_MS = 5 * MINUTE_MS;
const UNIQUE_KEYS = ['liveFor', 'weighingId', 'number'];

class ConflictError extends Error {
  override readonly name = 'ConflictError';
}

/** Another write came first: to the bin itself, to its seller's live bin, its weighing or its sale number. */
export function isConflict(error: unknown): boolean {
  return (
    error instanceof ConflictError || UNIQUE_KEYS.some((key: string): boolean => isDuplicateKey(error, key))
  );
}

/** Another of the seller's bins has had this command already. */
export function isRepeatedCommand(error: unknown): boolean {
  return isDuplicateKey(error, 'roamingCommands');
}

function admitted(bin: Bin | undefined, actor: Actor, commandId?: string): Bin {
  if (!bin) throw refuse('binNotFound');
  const repeats = actor !== 'system' && commandId && remembers(bin, { id: commandId, actorId: actor.userId });
  if (!repeats && rolesOf(bin, actor).length === 0) throw refuse('notYours');
  return bin;
}

export function openBins(rows: BinRows): Bins {
  const whole = direct<BinRow>(rows);
  const lastSaved = new LRUCache<string, Bin>({ max: MOST_IN_MIND, ttl: IN_MIND_MS });
  return {
    recall(actor: Actor, binId: string, revision: number): Bin | null {
      const bin = lastSaved.get(binId);
      lastSaved.delete(binId);
      return bin?.revision === revision && rolesOf(bin, actor).length > 0 ? bin : null;
    },

    keepInMind(saved: Bin): void {
      if (!isSold(saved)) lastSaved.set(saved.id, saved);
    },

    async load(actor: Actor, binId: string, commandId?: string): Promise<Bin> {
      return admitted((await whole.findOne({ _id: binId }))?.bin, actor, commandId);
    },

    async loadMany(actor: Actor, binIds: readonly string[]): Promise<Bin[]> {
      const found = await whole.byIds(binIds);
      const byId = new Map(found.map((row: BinRow): [string, Bin] => [row._id, binOf(row)]));
      return binIds.map((binId: string): Bin => admitted(byId.get(binId), actor));
    },

    async liveBinOf(sellerId: string): Promise<Bin | null> {
      return (await whole.findOne({ liveFor: sellerId }))?.bin ?? null;
    },

    async withNumber(number: string): Promise<SoldBin | null> {
      const bin = (await rows.findOne({ number }).lean())?.bin;
      return bin && isSold(bin) ? bin : null;
    },

    async save(before: Bin, after: Bin): Promise<void> {
      if (before.version === 0) return whole.insert([rowOf(after)]);
      const matched = await whole.update(
        { _id: before.id, version: before.version },
        updateOf(before, after),
      );
      if (matched === 0) throw new ConflictError(`Bin ${before.id} is past version ${before.version}`);
    },

    async remove({ id, version }: Bin): Promise<void> {
      const { deletedCount } = await rows.deleteOne({ _id: id, version });
      if (deletedCount === 0) throw new ConflictError(`Bin ${id} is past version ${version}`);
    },

    async forgetSeller(sellerId: string): Promise<void> {
      await rows.deleteOne({ liveFor: sellerId });
      await rows.updateMany(
        { sellerId, status: { $in: soldStatuses } },
        {
          $inc: { version: 1, 'bin.version': 1 },
          $set: {
            'bin.account': null,
            'bin.submission.lines.$[].note': null,
            'bin.submission.lines.$[rejected].rejection.reason': null,
          },
          $unset: { 'bin.timeline.$[].reason': true },
        },
        { arrayFilters: [{ 'rejected.rejection': { $ne: null } }] },
      );
      await rows.updateMany({ sellerId, status: 'voided' }, { $set: { 'bin.voiding.reason': '' } });
    },
  };
}
