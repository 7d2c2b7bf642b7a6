import { allItems } from '@tunlo/contracts/page';
import { type Index, openCollection } from '@tunlo/service-kit/store/collection';
import { BY_ID } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';
import { type IdentityClaim, identityClaim } from '../domain/identity.ts';

/** Who has given each identity number, by its fingerprint. Rival claims write one row, so they take turns. */
export type Identities = {
  /** Adds the agent to the number's holders, and answers with the claim as it was before. */
  claim(fingerprint: string, agentId: string): Promise<IdentityClaim | null>;
  release(fingerprint: string, agentId: string): Promise<void>;
  /** Takes the agent out of all their claims. With `barred`, the numbers stay taken, under no one's id. */
  forget(agentId: string, barred: boolean): Promise<void>;
  byIds(fingerprints: readonly string[]): Promise<IdentityClaim[]>;
  /** Those with several holders; with ids, one of whom is among them. */
  shared(agentIds?: readonly string[]): Promise<IdentityClaim[]>;
};

const IS_SHARED = { 'holderIds.1': { $exists: true } };

const indexes: Index[] = [[{ holderIds: 1 }], [{ 'holderIds.1': 1 }, { partialFilterExpression: IS_SHARED }]];

export function openIdentities(db: Connection): Identities {
  const rows = openCollection(db, { name: 'identities', schema: identityClaim, indexes });

  async function leave(filter: { _id?: string; holderIds: string }): Promise<void> {
    await rows.remove({ ...filter, 'holderIds.1': { $exists: false }, barred: { $ne: true } });
    await rows.model.updateMany(filter, { $pull: { holderIds: filter.holderIds } });
  }

  return {
    byIds: rows.byIds,
    async claim(fingerprint, agentId) {
      const before = await rows.model
        .findByIdAndUpdate(fingerprint, { $addToSet: { holderIds: agentId } }, { upsert: true })
        .lean();
      return before && rows.parse(before);
    },
    release: (fingerprint, agentId) => leave({ _id: fingerprint, holderIds: agentId }),
    async forget(agentId, barred) {
      if (barred) await rows.model.updateMany({ holderIds: agentId }, { barred });
      await leave({ holderIds: agentId });
    },
    shared: (agentIds) =>
      allItems((request) =>
        rows.page({ ...IS_SHARED, ...(agentIds && { holderIds: { $in: agentIds } }) }, BY_ID, request),
      ),
  };
}
