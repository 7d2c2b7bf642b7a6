import type { ManagedAgent } from '@tunlo/contracts/agent/views';
import type { Services } from '../services.ts';

/** The limit goes to zero first, so that no payout slips through while the event is on its way to settlement. */
export async function suspendAgent(
  { agent, settlement }: Services,
  { agentId, reason }: { agentId: string; reason: string },
): Promise<ManagedAgent> {
  await settlement.setAgentLimit({ agentId, limitKobo: 0 });
  return agent.suspend({ agentId, reason });
}

/** The limit goes back to the default. Being last, the reinstatement can be asked for again if either step fails. */
export async function reinstateAgent(
  { agent, settlement }: Services,
  agentId: string,
): Promise<ManagedAgent> {
  const { suspension } = await agent.inspect({ agentId });
  if (suspension) await settlement.setAgentLimit({ agentId, limitKobo: null });
  return agent.reinstate({ agentId });
}
