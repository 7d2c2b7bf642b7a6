import { createHash } from 'node:crypto';
import type { Point } from '@tunlo/nigeria/distance';
import { centreOf } from '@tunlo/nigeria/places';
import { type Agent, takesBins } from '../domain/agent.ts';
import { openSpans, type Span } from '../domain/hours.ts';

export type Area = { state?: string | undefined; lga?: string | undefined };

type GeoPoint = { type: 'Point'; coordinates: [lng: number, lat: number] };

/** What is stored beside an agent only so that indexes can find them. */
export type Listing = { areas: string[]; point: GeoPoint; openSpans: Span[]; usernameKey: string };

/** About 20 m. */
const SCATTER_DEGREES = 0.0002;

/** The country, a state or an LGA as one key, so that one index serves a search of any of them. */
export function areaKey({ state, lga }: Area): string {
  return ['NG', state, lga].filter((part) => part !== undefined).join('/');
}

export function geoPoint({ lat, lng }: Point): GeoPoint {
  return { type: 'Point', coordinates: [lng, lat] };
}

/** Agents with no pin share their LGA's centre. Setting each a few steps apart lets distance alone be a cursor. */
function scattered({ lat, lng }: Point, id: string): Point {
  const hash = createHash('sha256').update(id).digest();
  const offset = (at: number): number => (hash.readInt32BE(at) / 2 ** 31) * SCATTER_DEGREES;
  return { lat: lat + offset(0), lng: lng + offset(4) };
}

export function listingOf(agent: Agent): Listing {
  return {
    areas: takesBins(agent) ? [areaKey({}), areaKey({ state: agent.state }), areaKey(agent)] : [],
    point: geoPoint(scattered(agent.location ?? centreOf(agent), agent.id)),
    openSpans: openSpans(agent.workingHours),
    usernameKey: agent.username.toLowerCase(),
  };
}
