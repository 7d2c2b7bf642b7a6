import { noCodeCause } from '@tunlo/contracts/cart/bin';
import { MAX_BINS_AT_ONCE } from '@tunlo/contracts/cart/limits';
import { soldStatuses } from '@tunlo/contracts/cart/statuses';
import type { Filter } from '@tunlo/service-kit/store/collection';
import type { Instant } from '@tunlo/units/time';
import { agentIdOf, type Bin } from '../domain/bin.ts';
import type { BinRows } from './bin-rows.ts';

/** What is done only to the bins of walk-ins. */
export type WalkIns = {
  add(bin: Bin): Promise<void>;
  madeBy(weighingId: string): Promise<Bin | null>;
  unsoldFrom(phoneFingerprint: string, agentId: string): Promise<Bin[]>;
  /** Voided sales count too. */
  boughtWithNoCodeKobo(agentId: string, since: Instant): Promise<number>;
  /** Notes that the send which ends at `expiresAt` has left. It gives the bin's agent, if the bin waited for it. */
  markCodeSent(binId: string, expiresAt: Instant): Promise<string | null>;
  /** Gives a user the unclaimed sales from a phone, except any that they bought themselves. It counts them. */
  claim(phoneFingerprint: string, userId: string): Promise<number>;
  idsClaimedBy(userId: string, soldSince: Instant): Promise<string[]>;
  /** Takes the phone out of a user's claimed sales, which then lead to nobody and cannot be claimed again. */
  forgetPhonesOf(userId: string): Promise<void>;
};

const NEXT_VERSION = { version: 1, 'bin.version': 1 };

function claimedBy(sellerId: string): Filter {
  return { sellerId, status: { $in: soldStatuses }, phoneFingerprint: { $exists: true } };
}

export function openWalkIns(rows: BinRows): WalkIns {
  return {
    add: rows.save,

    madeBy: (weighingId: string): Promise<Bin | null> => rows.findOne({ weighingId }),

    unsoldFrom: (phoneFingerprint: string, agentId: string): Promise<Bin[]> =>
      rows.find({ phoneFingerprint, agentId, status: 'validated' }, { limit: MAX_BINS_AT_ONCE }),

    async boughtWithNoCodeKobo(agentId: string, since: Instant): Promise<number> {
      const bought = { agentId, status: { $in: soldStatuses }, order: { $gte: since } };
      const [sum] = await rows.model.aggregate<{ totalKobo: number }>([
        { $match: { ...bought, 'bin.seller.noCode': { $in: noCodeCause.options } } },
        { $group: { _id: null, totalKobo: { $sum: '$totalKobo' } } },
      ]);
      return sum?.totalKobo ?? 0;
    },

    async markCodeSent(binId: string, expiresAt: Instant): Promise<string | null> {
      const { modifiedCount } = await rows.model.updateOne(
        { _id: binId, status: 'validated', 'bin.validation.code.expiresAt': expiresAt },
        { $inc: NEXT_VERSION, $set: { 'bin.validation.code.unsent': false } },
      );
      const bin = modifiedCount > 0 ? await rows.get(binId) : null;
      return bin && agentIdOf(bin);
    },

    async claim(phoneFingerprint: string, userId: string): Promise<number> {
      const unclaimed = { phoneFingerprint, status: { $in: soldStatuses }, sellerId: { $exists: false } };
      const { modifiedCount } = await rows.model.updateMany(
        { ...unclaimed, agentId: { $ne: userId } },
        { $inc: NEXT_VERSION, $set: { sellerId: userId, 'bin.seller.claimedBy': userId } },
      );
      return modifiedCount;
    },

    idsClaimedBy: (userId: string, soldSince: Instant): Promise<string[]> =>
      rows.ids({ ...claimedBy(userId), order: { $gte: soldSince } }),

    async forgetPhonesOf(userId: string): Promise<void> {
      await rows.model.updateMany(claimedBy(userId), {
        $inc: NEXT_VERSION,
        $set: { 'bin.seller.phone': null },
        $unset: { phoneFingerprint: true },
      });
    },
  };
}
