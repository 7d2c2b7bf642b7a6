import type { AgentFilter } from '@tunlo/contracts/agent/api';
import type { ManagedAgent } from '@tunlo/contracts/agent/views';
import { mapPage, type Page, type PageRequest } from '@tunlo/contracts/page';
import { parsePhone } from '@tunlo/nigeria/phone';
import type { Context } from '../context.ts';
import { isFoundBy } from '../domain/search.ts';
import type { Lookup } from '../store/agents.ts';
import { asManaged } from './views.ts';

/** Names are kept with users, of whom few are agents, so it is the agents' names that are read through. */
async function lookupOf({ agents, users }: Context, filter: AgentFilter, search: string): Promise<Lookup> {
  const phone = parsePhone(search);
  if (phone.ok) return { phoneNumber: phone.value };
  const named = await users.byId(await agents.ids(filter));
  return { ids: [...named.values()].filter((user) => isFoundBy(search, user)).map(({ id }) => id) };
}

export async function listAgents(
  context: Context,
  { filter, search, ...page }: PageRequest & { filter: AgentFilter; search: string },
): Promise<Page<ManagedAgent>> {
  const found = await (search
    ? context.agents.lookUp(filter, await lookupOf(context, filter, search), page)
    : context.agents.newest(filter, page));
  return mapPage(found, await asManaged(context, found.items));
}
