import type { Context } from '../context.ts';

/** Stars that they gave stay with the agent, but no longer lead back to them. */
export async function onUserErased(
  { agents, users, tallies, purchases }: Context,
  userId: string,
): Promise<void> {
  await agents.remove(userId);
  await users.remove({ _id: userId });
  await tallies.remove(userId);
  await purchases.forgetSeller(userId);
}
