import type { AgentFilter } from '@tunlo/contracts/agent/api';
import type { ManagedAgent } from '@tunlo/contracts/agent/views';
import { mapPage, type Page, type PageRequest } from '@tunlo/contracts/page';
import { parsePhone } from '@tunlo/nigeria/phone';
import type { Context } from '../context.ts';
import { asManaged } from './views.ts';

export async function listAgents(
  context: Context,
  { filter, search, ...page }: PageRequest & { filter: AgentFilter; search: string },
): Promise<Page<ManagedAgent>> {
  const phone = parsePhone(search);
  const lookup = phone.ok ? { phoneNumber: phone.value } : { usernameStart: search };
  const found = await (search
    ? context.agents.lookUp(filter, lookup, page)
    : context.agents.newest(filter, page));
  return mapPage(found, await asManaged(context, found.items));
}
