import { serviceNames } from '@tunlo/contracts/services';
import { databaseName } from '@tunlo/service-kit/store/database';
import type { Db } from 'mongodb';

/** Backs up and restores, and so reaches every service's database. */
export const TOOLS_USER = 'tools';

export const userNames = [...serviceNames, TOOLS_USER] as const;

/** A service's user can use that service's database and no other. A user who exists gets the password anew. */
export async function putUser(
  admin: Db,
  namespace: string,
  [name, pwd]: readonly [(typeof userNames)[number], string],
): Promise<void> {
  const services = name === TOOLS_USER ? serviceNames : [name];
  const roles = services.map((service) => ({ role: 'readWrite', db: databaseName(namespace, service) }));
  // So that `tunlo doctor` can read the server's settings.
  if (name === TOOLS_USER) roles.push({ role: 'clusterMonitor', db: 'admin' });
  const { users } = await admin.command({ usersInfo: name });
  await admin.command({ [users.length > 0 ? 'updateUser' : 'createUser']: name, pwd, roles });
}
