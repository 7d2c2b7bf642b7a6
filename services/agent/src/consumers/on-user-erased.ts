import { fingerprintOf } from '../commands/claim-identity.ts';
import type { Context } from '../context.ts';

/** Erasure must not undo a suspension, so a suspended agent's numbers stay taken, as fingerprints with no owner. */
async function forgetIdentity(context: Context, agentId: string): Promise<void> {
  const agent = await context.agents.get(agentId);
  if (!agent) return;
  const barred = agent.suspension !== null;
  if (barred) await context.identities.claim(fingerprintOf(context, agent), agentId);
  await context.identities.forget(agentId, barred);
}

/** Stars that they gave stay with the agent, but no longer lead back to them. */
export async function onUserErased(context: Context, userId: string): Promise<void> {
  const { agents, users, tallies, purchases } = context;
  await forgetIdentity(context, userId);
  await agents.remove(userId);
  await users.remove({ _id: userId });
  await tallies.remove(userId);
  await purchases.forgetSeller(userId);
}
