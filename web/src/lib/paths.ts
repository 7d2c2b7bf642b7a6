/** The address names the agent's user and then the agent, which share one id. */
export function sellPath(agentId: string): string {
  return `/dashboard/${agentId}/sell/${agentId}`;
}

export function salePath(binId: string): string {
  return `/dashboard/sell_history/${binId}`;
}
