import { parseArgs } from 'node:util';
import { authApi } from '@tunlo/contracts/auth/api';
import { SETTINGS_HELP, service } from '../marketplace/services.ts';

export const help = `Usage: tunlo reset-second-factor <user>

Takes away the second factor and recovery codes of someone who has lost them, named by username, e-mail or proved
phone, and ends their sign-ins. Their password alone then lets them set up another, so first make sure who is asking,
in person or by a call that you place. They are told, and it goes in the audit log.

${SETTINGS_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length === 0)
    throw new Error('Name the user, as in: tunlo reset-second-factor ada@example.com');

  const auth = service('auth', authApi);
  const { id, firstName, lastName, username } = await auth.getUser({ user: positionals.join(' ') });
  const { hadOne } = await auth.resetSecondFactor({ userId: id });
  const outcome = hadOne ? 'no longer has a second factor' : 'had no second factor';
  console.info(`${firstName} ${lastName} (${username}) ${outcome}, and is signed out everywhere.`);
}
