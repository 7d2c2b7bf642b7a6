import type { AgentFilter } from '@tunlo/contracts/agent/api';
import { mapPage, type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import type { Point } from '@tunlo/nigeria/distance';
import type { Instant } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';
import type { Agent } from '../domain/agent.ts';
import { type Area, areaKey, geoPoint, type Listing, listingOf } from './listing.ts';

type Row = { _id: string; agent: Agent; listing: Listing; queues: AgentFilter[] };

export type Wanted = { area: Area; exceptId: string; openAtMinute: number | null; verifiedOnly: boolean };

export type Lookup = { phoneNumber: string } | { usernameStart: string };

export type Agents = {
  get(id: string): Promise<Agent | null>;
  getMany(ids: readonly string[]): Promise<Agent[]>;
  /** Call it in the transaction that read the agent, so that a rival change makes one of them run again. */
  save(agent: Agent): Promise<void>;
  remove(id: string): Promise<void>;
  pausedUntil(now: Instant, limit: number): Promise<Agent[]>;
  /** The cursor is a distance in metres. */
  nearest(wanted: Wanted, origin: Point, page: PageRequest): Promise<Page<Agent>>;
  longestServing(wanted: Wanted, page: PageRequest): Promise<Page<Agent>>;
  newest(filter: AgentFilter, page: PageRequest): Promise<Page<Agent>>;
  lookUp(filter: AgentFilter, lookup: Lookup, page: PageRequest): Promise<Page<Agent>>;
  count(filter: AgentFilter): Promise<number>;
};

const schema = new Schema<Row>(
  { _id: String, agent: Schema.Types.Mixed, listing: Schema.Types.Mixed, queues: [String] },
  { versionKey: false },
)
  .index({ 'listing.areas': 1, 'listing.point': '2dsphere' })
  .index({ 'listing.areas': 1, _id: 1 })
  .index({ 'listing.usernameKey': 1 })
  .index({ 'agent.phoneNumber': 1 })
  .index({ 'agent.pausedUntil': 1 })
  .index({ queues: 1, _id: -1 });

function queuesOf(agent: Agent): AgentFilter[] {
  if (agent.suspension) return ['all', 'suspended'];
  return [
    'all',
    ...(agent.verified ? [] : ['unverified' as const]),
    ...(agent.steadyGap ? ['flagged' as const] : []),
  ];
}

function filterOf({ area, exceptId, openAtMinute, verifiedOnly }: Wanted): Record<string, unknown> {
  const openSpan = { $elemMatch: { from: { $lte: openAtMinute }, to: { $gt: openAtMinute } } };
  return {
    'listing.areas': areaKey(area),
    'agent.id': { $ne: exceptId },
    ...(openAtMinute !== null && { 'listing.openSpans': openSpan }),
    ...(verifiedOnly && { 'agent.verified': true }),
  };
}

function matching(lookup: Lookup): Record<string, unknown> {
  if ('phoneNumber' in lookup) return { 'agent.phoneNumber': lookup.phoneNumber };
  const start = lookup.usernameStart.toLowerCase();
  return { 'listing.usernameKey': { $gte: start, $lt: `${start}\uffff` } };
}

const agentOf = (row: Row): Agent => row.agent;

export function openAgents(db: Connection): Agents {
  const rows = db.model('agents', schema);

  async function paged(
    filter: Record<string, unknown>,
    order: { by: string; direction: 1 | -1; of(row: Row): string },
    { cursor, limit }: PageRequest,
  ): Promise<Page<Agent>> {
    const after = cursor ? { [order.by]: order.direction === 1 ? { $gt: cursor } : { $lt: cursor } } : {};
    const found = await rows
      .find({ $and: [filter, after] })
      .sort({ [order.by]: order.direction })
      .limit(limit + 1)
      .lean<Row[]>();
    return mapPage(pageOf(found, limit, order.of), agentOf);
  }

  async function nearest(
    wanted: Wanted,
    origin: Point,
    { cursor, limit }: PageRequest,
  ): Promise<Page<Agent>> {
    const passedMetres = cursor ? Number(cursor) : -1;
    const found = await rows.aggregate<Row & { metres: number }>([
      {
        $geoNear: {
          near: geoPoint(origin),
          key: 'listing.point',
          distanceField: 'metres',
          // A metre's slack, since the index and the reported distance may round differently.
          minDistance: Math.max(0, passedMetres - 1),
          query: filterOf(wanted),
        },
      },
      { $match: { metres: { $gt: passedMetres } } },
      { $limit: limit + 1 },
    ]);
    return mapPage(
      pageOf(found, limit, ({ metres }) => String(metres)),
      agentOf,
    );
  }

  const byId = { by: '_id', of: (row: Row): string => row._id };
  const byUsername = { by: 'listing.usernameKey', of: (row: Row): string => row.listing.usernameKey };

  return {
    nearest,
    get: async (id) => (await rows.findById(id).lean<Row>())?.agent ?? null,
    getMany: async (ids) => (await rows.find({ _id: { $in: ids } }).lean<Row[]>()).map(agentOf),
    async save(agent: Agent): Promise<void> {
      const row = { agent, listing: listingOf(agent), queues: queuesOf(agent) };
      await rows.updateOne({ _id: agent.id }, row, { upsert: true });
    },
    async remove(id: string): Promise<void> {
      await rows.deleteOne({ _id: id });
    },
    async pausedUntil(now: Instant, limit: number): Promise<Agent[]> {
      return (
        await rows
          .find({ 'agent.pausedUntil': { $lte: now } })
          .limit(limit)
          .lean<Row[]>()
      ).map(agentOf);
    },
    longestServing: (wanted, page) => paged(filterOf(wanted), { ...byId, direction: 1 }, page),
    newest: (filter, page) => paged({ queues: filter }, { ...byId, direction: -1 }, page),
    lookUp: (filter, lookup, page) =>
      paged({ queues: filter, ...matching(lookup) }, { ...byUsername, direction: 1 }, page),
    count: (filter) => rows.countDocuments({ queues: filter }).exec(),
  };
}
