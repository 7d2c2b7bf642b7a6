import type { UserSnapshot } from '@tunlo/contracts/auth/events';
import { roleOf } from '@tunlo/contracts/caller';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { saveChange } from '../commands/save-agent.ts';
import type { Context } from '../context.ts';

export async function onUserChanged(
  context: Context,
  transaction: Transaction,
  user: UserSnapshot,
): Promise<void> {
  const { id, version, username } = user;
  const name = `${user.firstName} ${user.lastName}`.trim();
  const { isLater } = await context.users.put({
    id,
    version,
    username,
    name,
    isStaff: roleOf(user) !== null,
  });
  if (!isLater) return;
  const agent = await context.agents.get(id);
  if (agent) await saveChange(context, transaction, agent, { ...agent, username });
}
