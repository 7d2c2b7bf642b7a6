import type { AgentFilter } from '@tunlo/contracts/agent/api';
import { mapPage, type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import type { Point } from '@tunlo/nigeria/distance';
import { type Filter, type Index, openCollection, type Row } from '@tunlo/service-kit/store/collection';
import { BY_ID, NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { type Agent, agentSchema } from '../domain/agent.ts';
import { type Area, areaKey, geoPoint, listingOf } from './listing.ts';

export type Wanted = {
  area: Area;
  exceptId: string;
  openAtMinute: number | null;
  verifiedOnly: boolean;
  /** They would come to the area for this weight. */
  collectGrams?: number;
};

/** The filters that an agent's own row can answer. */
export type Queue = Exclude<AgentFilter, 'twins'>;

export type Lookup = { phoneNumber?: string; ids?: readonly string[] };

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
  newest(filter: Queue, page: PageRequest): Promise<Page<Agent>>;
  lookUp(filter: Queue, lookup: Lookup, page: PageRequest): Promise<Page<Agent>>;
  ids(filter: Queue): Promise<string[]>;
  count(filter: Queue): Promise<number>;
  page(page: PageRequest): Promise<Page<Agent>>;
};

const indexes: Index[] = [
  [{ 'listing.areas': 1, 'listing.point': '2dsphere' }],
  [{ 'listing.areas': 1, _id: 1 }],
  [{ 'listing.usernameKey': 1 }],
  [{ 'agent.phoneNumber': 1 }],
  [{ 'agent.pausedUntil': 1 }],
  [{ queues: 1, _id: -1 }],
];

function queuesOf(agent: Agent): Queue[] {
  if (agent.suspension) return ['all', 'suspended'];
  return [
    'all',
    ...(agent.verified ? [] : ['unverified' as const]),
    ...(agent.steadyGap ? ['flagged' as const] : []),
    ...(agent.movedFrom ? ['moved' as const] : []),
  ];
}

function collectingIn({ state, lga }: Area, grams: number): Filter {
  return {
    'listing.areas': areaKey({ state }),
    'agent.collects.minimumGrams': { $lte: grams },
    ...(lga && { 'agent.collects.lgas': lga }),
  };
}

function filterOf({ area, exceptId, openAtMinute, verifiedOnly, collectGrams }: Wanted): Filter {
  const openSpan = { $elemMatch: { from: { $lte: openAtMinute }, to: { $gt: openAtMinute } } };
  return {
    ...(collectGrams === undefined ? { 'listing.areas': areaKey(area) } : collectingIn(area, collectGrams)),
    'agent.id': { $ne: exceptId },
    ...(openAtMinute !== null && { 'listing.openSpans': openSpan }),
    ...(verifiedOnly && { 'agent.verified': true }),
  };
}

function matching({ ids, phoneNumber }: Lookup): Filter {
  return { ...(ids && { _id: { $in: ids } }), ...(phoneNumber && { 'agent.phoneNumber': phoneNumber }) };
}

export function openAgents(db: Connection): Agents {
  const rows = openCollection(db, {
    name: 'agents',
    schema: z.object({ agent: agentSchema }).transform(({ agent }): Agent => agent),
    toRow: (agent) => ({ _id: agent.id, agent, listing: listingOf(agent), queues: queuesOf(agent) }),
    indexes,
  });

  async function nearest(
    wanted: Wanted,
    origin: Point,
    { cursor, limit }: PageRequest,
  ): Promise<Page<Agent>> {
    const passedMetres = cursor ? Number(cursor) : -1;
    const found = await rows.model.aggregate<Row & { metres: number }>([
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
      rows.parse,
    );
  }

  return {
    nearest,
    get: rows.get,
    getMany: rows.byIds,
    save: rows.save,
    remove: (id) => rows.remove({ _id: id }),
    pausedUntil: (now, limit) => rows.find({ 'agent.pausedUntil': { $lte: now } }, { limit }),
    longestServing: (wanted, page) => rows.page(filterOf(wanted), BY_ID, page),
    newest: (filter, page) => rows.page({ queues: filter }, NEWEST_FIRST, page),
    lookUp: (filter, lookup, page) =>
      rows.page({ queues: filter, ...matching(lookup) }, { ...BY_ID, by: 'listing.usernameKey' }, page),
    ids: (filter) => rows.ids({ queues: filter }),
    count: (filter) => rows.model.countDocuments({ queues: filter }).exec(),
    page: (page) => rows.page({}, BY_ID, page),
  };
}
