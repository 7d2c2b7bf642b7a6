import type { AgentFilter } from '@tunlo/contracts/agent/api';
import type { ManagedAgent } from '@tunlo/contracts/agent/views';
import { mapPage, type Page, type PageRequest } from '@tunlo/contracts/page';
import { parsePhone } from '@tunlo/nigeria/phone';
import type { Context } from '../context.ts';
import type { Agent } from '../domain/agent.ts';
import { isFoundBy } from '../domain/search.ts';
import type { Lookup, Queue } from '../store/agents.ts';
import { findTwins } from './twins.ts';
import { asManaged } from './views.ts';

type Listing = PageRequest & { filter: AgentFilter; search: string };

/** Names are kept with users, of whom few are agents, so it is the agents' names that are read through. */
async function lookupOf(
  { agents, users }: Context,
  queue: Queue,
  search: string,
  among?: string[],
): Promise<Lookup> {
  if (search === '') return { ids: among };
  const phone = parsePhone(search);
  if (phone.ok) return { phoneNumber: phone.value, ids: among };
  const named = await users.byId(among ?? (await agents.ids(queue)));
  return { ids: [...named.values()].filter((user) => isFoundBy(search, user)).map(({ id }) => id) };
}

async function find(context: Context, { filter, search, ...page }: Listing): Promise<Page<Agent>> {
  const { agents } = context;
  if (filter === 'twins') {
    const ids = (await findTwins(context)).all.map(({ id }) => id);
    return agents.lookUp('all', await lookupOf(context, 'all', search, ids), page);
  }
  return search
    ? agents.lookUp(filter, await lookupOf(context, filter, search), page)
    : agents.newest(filter, page);
}

export async function listAgents(context: Context, listing: Listing): Promise<Page<ManagedAgent>> {
  const found = await find(context, listing);
  return mapPage(found, await asManaged(context, found.items));
}
