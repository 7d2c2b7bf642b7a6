import type { ManagedAgent } from '@tunlo/contracts/agent/views';
import type { Services } from '../services.ts';

/** The limit goes to zero first, so that no payout slips through while the event is on its way to settlement. */
export async function suspendAgent(
  { agent, settlement }: Services,
  { agentId, reason }: { agentId: string; reason: string },
): Promise<ManagedAgent> {
  await settlement.freezeAgentLimit({ agentId, frozen: true });
  return agent.suspend({ agentId, reason });
}

/** The limit goes back to what it was. Being last, the reinstatement can be asked for again if either step fails. */
export async function reinstateAgent(
  { agent, settlement }: Services,
  agentId: string,
): Promise<ManagedAgent> {
  await settlement.freezeAgentLimit({ agentId, frozen: false });
  return agent.reinstate({ agentId });
}
