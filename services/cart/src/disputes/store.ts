import type { DisputeBacklog, DisputeRecord, DisputeStatus, Side } from '@tunlo/contracts/cart/disputes';
import type { Page, PageRequest, QueueRequest } from '@tunlo/contracts/page';
import { type Collection, type Filter, openCollection } from '@tunlo/service-kit/store/collection';
import { IS_SET, whereSet } from '@tunlo/service-kit/store/indexes';
import { NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { type Dispute, disputeSchema } from '../domain/dispute.ts';
import { MOST_DISPUTES } from './domain/opening.ts';

/** A JPEG. Its id is its note's. */
const photoSchema = z.object({ id: z.string(), disputeId: z.string(), base64: z.string() });

/** Whose record: a user's on one side, or that of the walk-in who made these sales. */
export type Whose = { sellerId: string } | { agentId: string } | { binId: { $in: string[] } };

export type Disputes = Pick<Collection<Dispute>, 'get' | 'save'> & {
  photos: Pick<Collection<z.infer<typeof photoSchema>>, 'get' | 'byIds' | 'insert' | 'remove'>;
  /** Newest first. */
  ofSales(binIds: readonly string[]): Promise<Dispute[]>;
  ofUser(userId: string, request: PageRequest): Promise<Page<Dispute>>;
  /** The sales on which a ruling pays this seller. */
  binIdsAwarding(sellerId: string): Promise<string[]>;
  anyOpenOf(userId: string): Promise<Dispute | null>;
  queue(status: DisputeStatus | undefined, request: QueueRequest): Promise<Page<Dispute>>;
  backlog(): Promise<DisputeBacklog>;
  recordOf(side: Side, whose: Whose): Promise<Omit<DisputeRecord, 'sales'>>;
  idsToAlert(now: Instant, limit: number): Promise<string[]>;
  /** For a walk-in's sales that a user has claimed. */
  handOver(binIds: readonly string[], sellerId: string): Promise<void>;
};

export function openDisputes(db: Connection): Disputes {
  // Ids rise with time, so their order is that of age.
  const rows = openCollection(db, {
    name: 'disputes',
    schema: disputeSchema,
    indexes: [
      [{ binId: 1 }],
      [{ sellerId: 1, _id: -1 }],
      [{ agentId: 1, _id: -1 }],
      [{ status: 1, _id: 1 }],
      [{ alertAt: 1 }, whereSet('alertAt')],
    ],
  });
  const eitherSide = (userId: string): Filter => ({ $or: [{ sellerId: userId }, { agentId: userId }] });
  const count = (filter: Filter): Promise<number> => rows.model.countDocuments(filter).exec();

  return {
    get: rows.get,
    save: rows.save,
    photos: openCollection(db, {
      name: 'dispute_photos',
      schema: photoSchema,
      indexes: [[{ disputeId: 1 }]],
    }),
    async ofSales(binIds) {
      if (binIds.length === 0) return [];
      const found = await rows.find({ binId: { $in: binIds } }, { limit: 2 * MOST_DISPUTES * binIds.length });
      return found.sort((a: Dispute, b: Dispute): number => (a.id < b.id ? 1 : -1));
    },
    ofUser: (userId, request) => rows.page(eitherSide(userId), NEWEST_FIRST, request),
    binIdsAwarding: (sellerId) =>
      rows.model.distinct('binId', { sellerId, 'ruling.paySellerKobo': { $gt: 0 } }).exec() as Promise<
        string[]
      >,
    anyOpenOf: (userId) => rows.findOne({ ...eitherSide(userId), status: 'open' }),
    queue: (status, request) =>
      rows.page(
        status ? { status } : {},
        { ...NEWEST_FIRST, direction: request.oldestFirst ? 1 : -1 },
        request,
      ),
    async backlog() {
      const oldest = await rows.findOne({ status: 'open' }, { ...NEWEST_FIRST, direction: 1 });
      return { count: await count({ status: 'open' }), since: oldest?.openedAt ?? null };
    },
    recordOf: async (side, whose) => ({
      opened: await count({ ...whose, openedBy: side }),
      upheld: await count({ ...whose, openedBy: side, status: 'upheld' }),
      upheldAgainst: await count({ ...whose, openedBy: { $ne: side }, status: 'upheld' }),
    }),
    idsToAlert: (now, limit) => rows.ids({ alertAt: { ...IS_SET, $lte: now } }, limit),
    async handOver(binIds, sellerId) {
      await rows.model.updateMany({ binId: { $in: binIds } }, { $set: { sellerId }, $inc: { version: 1 } });
    },
  };
}
