import { parseArgs } from 'node:util';
import { agentApi } from '@tunlo/contracts/agent/api';
import { authApi } from '@tunlo/contracts/auth/api';
import { refuse } from '@tunlo/contracts/auth/refusals';
import { type Role, roles } from '@tunlo/contracts/caller';
import { SETTINGS_HELP, service } from '../marketplace/services.ts';

export const help = `Usage: tunlo appoint <user> [--as operator|clerk|accountant|support|none]

Gives a staff role to someone who has registered, named by username, e-mail or proved phone. This is how the first
operator is made. They are signed out, and have the role when they next sign in. An agent cannot be staff.
It needs no other operator's approval.

  --as operator    (the default) does everything
  --as clerk       receives, counts and dispatches goods
  --as accountant  reads the books and records money in
  --as support     reads people and sales, and works on messages
  --as none        takes the role away

${SETTINGS_HELP}`;

const outcomes: Record<Role | 'none', string> = {
  operator: 'is an operator',
  clerk: 'is a clerk',
  accountant: 'is an accountant',
  support: 'is in support',
  none: 'is not staff',
};

export async function run(args: string[]): Promise<void> {
  const options = { as: { type: 'string', default: 'operator' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const role = [...roles, 'none' as const].find((name) => name === values.as.toLowerCase());
  if (!role) throw new Error(`--as takes ${roles.join(', ')} or none; not "${values.as}".`);
  if (positionals.length === 0) throw new Error('Name the user, as in: tunlo appoint ada@example.com');

  const staff = role === 'none' ? null : role;
  const auth = service('auth', authApi);
  // A phone number is often typed with spaces.
  const { id: userId } = await auth.getUser({ user: positionals.join(' ') });
  if (staff && (await service('agent', agentApi).getMany({ agentIds: [userId] })).length > 0)
    throw refuse('agentCannotBeStaff');
  const user = await auth.appointStaff({ userId, staff });
  console.info(`${user.firstName} ${user.lastName} (${user.username}, ${user.email}) ${outcomes[role]}.`);
}
