import { MAX_BINS_AT_ONCE } from '@tunlo/contracts/cart/limits';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { soldStatuses } from '@tunlo/contracts/cart/statuses';
import { isDuplicateKey } from '@tunlo/service-kit/store/errors';
import { type Bin, type BinIn, hasCommand, isSold, type SoldBin } from '../domain/bin.ts';
import type { Actor } from '../domain/context.ts';
import { readingRolesOf, rolesOf } from '../domain/transitions.ts';
import type { BinRows } from './bin-rows.ts';

export type Bins = {
  /** Refuses an actor who has no part in the bin, or only a clerk's, unless they repeat the command that ended it. */
  load(actor: Actor, binId: string, commandId?: string): Promise<Bin>;
  /** Only to be shown, so for an accountant and for support too. */
  read(reader: Actor, binId: string): Promise<Bin>;
  /** In the order of the ids, and for a clerk too. One that is missing or not the actor's refuses them all. */
  loadMany(actor: Actor, binIds: readonly string[]): Promise<Bin[]>;
  liveBinOf(sellerId: string): Promise<Bin | null>;
  /** It asks for no actor, so the caller must have some other proof. */
  withNumber(number: string): Promise<SoldBin | null>;
  /** These two ask for no actor: the caller checks who may read the load. */
  ofLoad(loadId: string): Promise<BinIn<'received'>[]>;
  loadIdOf(binId: string): Promise<string | null>;
  /** Throws an error that `isConflict` knows if the stored bin is no longer `before`. */
  save(before: Bin, after: Bin): Promise<void>;
  /** As `save`, it throws if the bin has changed. */
  remove(bin: Bin): Promise<void>;
  /** Deletes a seller's live bin, and takes what people typed out of their sales. */
  forgetSeller(sellerId: string): Promise<void>;
};

const UNIQUE_KEYS = ['liveFor', 'weighingId', 'number'];

class ConflictError extends Error {
  override readonly name = 'ConflictError';
}

/** Another write came first: to the bin itself, to its seller's live bin, its weighing, or a sale's or waybill's number. */
export function isConflict(error: unknown): boolean {
  return (
    error instanceof ConflictError || UNIQUE_KEYS.some((key: string): boolean => isDuplicateKey(error, key))
  );
}

/** Another of the seller's bins has had this command already. */
export function isRepeatedCommand(error: unknown): boolean {
  return isDuplicateKey(error, 'roamingCommands');
}

/** A clerk's part is in loads. They open a single bin only as its seller. */
function offDuty(actor: Actor): Actor {
  return actor !== 'system' && actor.staff === 'clerk' ? { ...actor, staff: null } : actor;
}

function admitted(bin: Bin | null | undefined, actor: Actor, commandId?: string): Bin {
  if (!bin) throw refuse('binNotFound');
  const repeats =
    actor !== 'system' && commandId && hasCommand(bin, { id: commandId, actorId: actor.userId });
  if (!repeats && rolesOf(bin, actor).length === 0) throw refuse('notYours');
  return bin;
}

export function openBins(rows: BinRows): Bins {
  return {
    async load(actor: Actor, binId: string, commandId?: string): Promise<Bin> {
      return admitted(await rows.get(binId), offDuty(actor), commandId);
    },

    async read(reader: Actor, binId: string): Promise<Bin> {
      const bin = await rows.get(binId);
      if (!bin) throw refuse('binNotFound');
      if (readingRolesOf(bin, offDuty(reader)).length === 0) throw refuse('notYours');
      return bin;
    },

    async loadMany(actor: Actor, binIds: readonly string[]): Promise<Bin[]> {
      const byId = new Map((await rows.byIds(binIds)).map((bin: Bin): [string, Bin] => [bin.id, bin]));
      return binIds.map((binId: string): Bin => admitted(byId.get(binId), actor));
    },

    liveBinOf: (sellerId: string): Promise<Bin | null> => rows.findOne({ liveFor: sellerId }),

    async withNumber(number: string): Promise<SoldBin | null> {
      const bin = await rows.findOne({ number });
      return bin && isSold(bin) ? bin : null;
    },

    async ofLoad(loadId: string): Promise<BinIn<'received'>[]> {
      const bins = await rows.find({ 'bin.receipt.loadId': loadId }, { limit: MAX_BINS_AT_ONCE });
      return bins.filter((bin: Bin) => bin.status === 'received');
    },

    async loadIdOf(binId: string): Promise<string | null> {
      const bin = await rows.get(binId);
      return bin?.status === 'received' ? bin.receipt.loadId : null;
    },

    async save(before: Bin, after: Bin): Promise<void> {
      if (before.version === 0) return rows.save(after);
      if (!(await rows.replace(before, after, { version: before.version })))
        throw new ConflictError(`Bin ${before.id} is past version ${before.version}`);
    },

    async remove({ id, version }: Bin): Promise<void> {
      const { deletedCount } = await rows.model.deleteOne({ _id: id, version });
      if (deletedCount === 0) throw new ConflictError(`Bin ${id} is past version ${version}`);
    },

    async forgetSeller(sellerId: string): Promise<void> {
      await rows.model.deleteOne({ liveFor: sellerId });
      await rows.model.updateMany(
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
      await rows.model.updateMany({ sellerId, status: 'voided' }, { $set: { 'bin.voiding.reason': '' } });
    },
  };
}
