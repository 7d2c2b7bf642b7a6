import type { Page, QueueRequest } from '@tunlo/contracts/page';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import { type Approval, approvalSchema } from '../domain/approval.ts';
import { type Member, memberSchema } from '../domain/staff.ts';

const MOST_STAFF = 10_000;
const MOST_LISTED = 50;
const MOST_COUNTED = 1000;

export type Approvals = Pick<Collection<Approval>, 'byIds' | 'saveChanges'> & {
  pageOfWaiting(request: QueueRequest): Promise<Page<Approval>>;
  countWaiting(): Promise<number>;
  /** The oldest of these kinds. */
  waitingFor(actions: readonly Approval['action'][]): Promise<Approval[]>;
};

export function openApprovals(db: Connection): Approvals {
  const approvals = openCollection(db, {
    name: 'approvals',
    schema: approvalSchema,
    indexes: [[{ status: 1, askedAt: 1, _id: 1 }]],
  });
  const waiting = { status: 'waiting' };
  return {
    byIds: approvals.byIds,
    saveChanges: approvals.saveChanges,
    pageOfWaiting: (request) =>
      approvals.page(waiting, { by: 'askedAt', direction: request.oldestFirst ? 1 : -1 }, request),
    waitingFor: (actions) =>
      approvals.find({ ...waiting, action: { $in: actions } }, { limit: MOST_LISTED, sort: { askedAt: 1 } }),
    countWaiting: () => approvals.model.countDocuments(waiting, { limit: MOST_COUNTED }).exec(),
  };
}

export type Staff = Pick<Collection<Member>, 'get' | 'byIds' | 'saveChanges'> & {
  /** Past and present. */
  all(): Promise<Member[]>;
};

export function openStaff(db: Connection): Staff {
  const staff = openCollection(db, { name: 'members', schema: memberSchema });
  return { ...staff, all: () => staff.find({}, { limit: MOST_STAFF, sort: { _id: 1 } }) };
}
