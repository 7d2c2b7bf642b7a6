import { refuse } from '@tunlo/contracts/agent/refusals';
import type { DirectorySearch } from '@tunlo/contracts/agent/search';
import type { DialledAgents, Directory, Distance } from '@tunlo/contracts/agent/views';
import type { Page } from '@tunlo/contracts/page';
import { distanceMetres, type Point } from '@tunlo/nigeria/distance';
import { centreOf } from '@tunlo/nigeria/places';
import type { Context } from '../context.ts';
import type { Agent } from '../domain/agent.ts';
import { minuteOfWeek } from '../domain/hours.ts';
import { asCard, isOpenNow } from './views.ts';

/** Marks a cursor into the agents elsewhere, so that later pages stay in that list. */
const ELSEWHERE = 'elsewhere:';
/** The id of a caller who has no account, and so is no agent to leave out. */
const NOBODY = '';

/** A state is too large for its centre to order its own agents, but it does say which neighbours are near. */
function originOf({ near, state, lga }: DirectorySearch, elsewhere: boolean): Point | null {
  if (near) return near;
  return state && (lga || elsewhere) ? centreOf({ state, lga }) : null;
}

function distanceTo(agent: Agent, origin: Point, fromPosition: boolean): Distance {
  return {
    metres: distanceMetres(origin, agent.location ?? centreOf(agent)),
    approximate: !fromPosition || agent.location === null,
  };
}

function find(
  { agents, clock }: Context,
  callerId: string,
  search: DirectorySearch,
  elsewhere: boolean,
): Promise<Page<Agent>> {
  const wanted = {
    area: elsewhere ? {} : { state: search.state, lga: search.lga },
    exceptId: callerId,
    openAtMinute: search.openNow ? minuteOfWeek(clock.now()) : null,
    verifiedOnly: search.verifiedOnly,
    collectGrams: search.collectGrams,
  };
  const page = { cursor: search.cursor?.replace(ELSEWHERE, ''), limit: search.limit };
  const origin = originOf(search, elsewhere);
  if (!origin) return agents.longestServing(wanted, page);
  if (page.cursor && !Number.isFinite(Number(page.cursor))) throw refuse('cursorInvalid');
  return agents.nearest(wanted, origin, page);
}

async function pageAt(
  context: Context,
  callerId: string,
  search: DirectorySearch,
  elsewhere: boolean,
): Promise<Directory> {
  const { items, nextCursor } = await find(context, callerId, search, elsewhere);
  const cardOf = await asCard(context, items);
  const origin = originOf(search, elsewhere);
  return {
    elsewhere,
    items: items.map((agent) => ({
      ...cardOf(agent),
      distance: origin && distanceTo(agent, origin, search.near !== undefined),
    })),
    nextCursor: nextCursor && elsewhere ? ELSEWHERE + nextCursor : nextCursor,
  };
}

export async function directory(
  context: Context,
  callerId: string,
  search: DirectorySearch,
): Promise<Directory> {
  if (search.cursor) return pageAt(context, callerId, search, search.cursor.startsWith(ELSEWHERE));
  const here = await pageAt(context, callerId, search, false);
  const looksFurther =
    here.items.length === 0 &&
    search.orElsewhere &&
    search.state !== undefined &&
    search.collectGrams === undefined;
  return looksFurther ? pageAt(context, callerId, search, true) : here;
}

/** A phone's screen has no room for ratings or distances, so they are not worked out. */
export async function dialledAgents(context: Context, search: DirectorySearch): Promise<DialledAgents> {
  const here = await find(context, NOBODY, search, false);
  const elsewhere = here.items.length === 0;
  const { items } = elsewhere ? await find(context, NOBODY, search, true) : here;
  const now = context.clock.now();
  return {
    elsewhere,
    items: items.map((agent: Agent) => {
      const { username, phoneNumber, streetAddress, lga } = agent;
      return { username, phoneNumber, streetAddress, lga, openNow: isOpenNow(agent, now) };
    }),
  };
}
