import { noCodeCause } from '@tunlo/contracts/cart/bin';
import { MAX_BINS_AT_ONCE } from '@tunlo/contracts/cart/limits';
import type { Sale } from '@tunlo/contracts/cart/sale';
import { type BinStatus, soldStatuses } from '@tunlo/contracts/cart/statuses';
import { type Language, languages } from '@tunlo/contracts/languages';
import type { Filter } from '@tunlo/service-kit/store/collection';
import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { agentIdOf, type Bin, isSold, type SoldBin, transferOf } from '../domain/bin.ts';
import { type BinRows, BY_PHONE } from './bin-rows.ts';

/** The sales from one phone to one agent. */
export type Visits = { count: number; last: SoldBin; lastTransfer: SoldBin | null };

type Latest = { statuses: readonly BinStatus[]; since: Instant; limit: number };

/** What is done only to the bins of walk-ins. */
export type WalkIns = {
  add(bin: Bin): Promise<void>;
  madeBy(weighingId: string): Promise<Bin | null>;
  unsoldFrom(phoneFingerprint: string, agentId: string): Promise<Bin[]>;
  /** The bins from a phone that nobody has claimed, with any agent, newest first. */
  latestFrom(phoneFingerprint: string, latest: Latest): Promise<Bin[]>;
  /** The one chosen for the SMS of the latest such bin. */
  languageOf(phoneFingerprint: string): Promise<Language | null>;
  /** Voided sales count too. */
  boughtWithNoCodeKobo(agentId: string, since: Instant): Promise<number>;
  /** Notes that the send which ends at `expiresAt` has left. It gives the bin's agent, if the bin waited for it. */
  markCodeSent(binId: string, expiresAt: Instant): Promise<string | null>;
  sold(binId: string): Promise<SoldBin | null>;
  /** The most frequent first. Voided sales are left out. */
  visitsTo(agentId: string, since: Instant, limit: number): Promise<Visits[]>;
  /** Gives a user the unclaimed sales from a phone, except any that they bought themselves. */
  claim(phoneFingerprint: string, userId: string): Promise<Sale[]>;
  idsSoldFrom(phoneFingerprint: string): Promise<string[]>;
  anyToClaim(phoneFingerprint: string, userId: string): Promise<boolean>;
  idsClaimedBy(userId: string, soldSince: Instant): Promise<string[]>;
  /** Takes the phone and account out of a user's claimed sales, which then lead to nobody and cannot be claimed again. */
  forgetPhonesOf(userId: string): Promise<void>;
};

const spoken = z.object({ language: z.enum(languages) });

const NEXT_VERSION = { version: 1, 'bin.version': 1 };
const LATEST_FIRST = { sort: { order: -1 }, hint: BY_PHONE } as const;

function claimedBy(sellerId: string): Filter {
  return { sellerId, status: { $in: soldStatuses }, phoneFingerprint: { $exists: true } };
}

function unclaimedFrom(phoneFingerprint: string): Filter {
  return { phoneFingerprint, sellerId: { $exists: false } };
}

function claimableBy(phoneFingerprint: string, userId: string): Filter {
  return { ...unclaimedFrom(phoneFingerprint), status: { $in: soldStatuses }, agentId: { $ne: userId } };
}

export function openWalkIns(rows: BinRows): WalkIns {
  return {
    add: rows.save,

    madeBy: (weighingId: string): Promise<Bin | null> => rows.findOne({ weighingId }),

    unsoldFrom: (phoneFingerprint: string, agentId: string): Promise<Bin[]> =>
      rows.find({ phoneFingerprint, agentId, status: 'validated' }, { limit: MAX_BINS_AT_ONCE }),

    latestFrom: (phoneFingerprint: string, { statuses, since, limit }: Latest): Promise<Bin[]> =>
      rows.find(
        { ...unclaimedFrom(phoneFingerprint), status: { $in: statuses }, order: { $gte: since } },
        { ...LATEST_FIRST, limit },
      ),

    async languageOf(phoneFingerprint: string): Promise<Language | null> {
      const row = await rows.model
        .findOne(unclaimedFrom(phoneFingerprint), { language: '$bin.seller.phone.language' }, LATEST_FIRST)
        .lean();
      return row && spoken.parse(row).language;
    },

    async boughtWithNoCodeKobo(agentId: string, since: Instant): Promise<number> {
      const bought = { agentId, status: { $in: soldStatuses }, order: { $gte: since } };
      const [sum] = await rows.model.aggregate<{ totalKobo: number }>([
        { $match: { ...bought, 'bin.seller.noCode': { $in: noCodeCause.options } } },
        { $group: { _id: null, totalKobo: { $sum: '$totalKobo' } } },
      ]);
      return sum?.totalKobo ?? 0;
    },

    async markCodeSent(binId: string, expiresAt: Instant): Promise<string | null> {
      const bin = await rows.get(binId);
      if (!bin) return null;
      const code = `bin.validation.${transferOf(bin) ? 'transferCode' : 'code'}`;
      const { modifiedCount } = await rows.model.updateOne(
        { _id: binId, status: 'validated', [`${code}.expiresAt`]: expiresAt },
        { $inc: NEXT_VERSION, $set: { [`${code}.unsent`]: false } },
      );
      return modifiedCount > 0 ? agentIdOf(bin) : null;
    },

    async sold(binId: string): Promise<SoldBin | null> {
      const bin = await rows.get(binId);
      return bin && isSold(bin) ? bin : null;
    },

    async visitsTo(agentId: string, since: Instant, limit: number): Promise<Visits[]> {
      const bought = { agentId, status: { $in: ['sold', 'delivered', 'received'] }, order: { $gte: since } };
      // The greater of two such pairs is the later sale.
      const sale = { order: '$order', id: '$_id' };
      const ifTransfer = { $cond: [{ $eq: ['$bin.sale.payment.method', 'transfer'] }, sale, null] };
      const phones = await rows.model.aggregate<{ count: number; lastId: string; transferId?: string }>([
        { $match: { ...bought, phoneFingerprint: { $type: 'string' } } },
        {
          $group: {
            _id: '$phoneFingerprint',
            count: { $sum: 1 },
            last: { $max: sale },
            transfer: { $max: ifTransfer },
          },
        },
        { $sort: { count: -1, last: -1 } },
        { $limit: limit },
        { $project: { count: 1, lastId: '$last.id', transferId: '$transfer.id' } },
      ]);
      const bins = await rows.byIds(
        phones.flatMap(({ lastId, transferId = lastId }) => [lastId, transferId]),
      );
      const byId = new Map(bins.filter(isSold).map((bin: SoldBin): [string, SoldBin] => [bin.id, bin]));
      return phones.flatMap(({ count, lastId, transferId = '' }): Visits[] => {
        const last = byId.get(lastId);
        return last ? [{ count, last, lastTransfer: byId.get(transferId) ?? null }] : [];
      });
    },

    async claim(phoneFingerprint: string, userId: string): Promise<Sale[]> {
      const ids = await rows.ids(claimableBy(phoneFingerprint, userId));
      const sales = (await rows.byIds(ids)).filter(isSold).map(({ sale }: SoldBin): Sale => sale);
      await rows.model.updateMany(
        { _id: { $in: ids } },
        { $inc: NEXT_VERSION, $set: { sellerId: userId, 'bin.seller.claimedBy': userId } },
      );
      return sales;
    },

    idsSoldFrom: (phoneFingerprint: string): Promise<string[]> =>
      rows.ids({ phoneFingerprint, status: { $in: soldStatuses } }),

    anyToClaim: async (phoneFingerprint: string, userId: string): Promise<boolean> =>
      (await rows.ids(claimableBy(phoneFingerprint, userId), 1)).length > 0,

    idsClaimedBy: (userId: string, soldSince: Instant): Promise<string[]> =>
      rows.ids({ ...claimedBy(userId), order: { $gte: soldSince } }),

    async forgetPhonesOf(userId: string): Promise<void> {
      await rows.model.updateMany(claimedBy(userId), {
        $inc: NEXT_VERSION,
        $set: { 'bin.seller.phone': null },
        $unset: { phoneFingerprint: true, 'bin.seller.transfer': true },
      });
    },
  };
}
