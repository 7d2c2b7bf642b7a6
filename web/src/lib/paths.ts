/** The address names the agent's user and then the agent, which share one id. */
export function sellPath(agentId: string): string {
  return `/dashboard/${agentId}/sell/${agentId}`;
}

export function salePath(binId: string): string {
  return `/dashboard/sell_history/${binId}`;
}

export function receiptPath(binId: string): string {
  return `/dashboard/receipts/${binId}`;
}

/** With no bin, it starts a new sale. */
export function walkInPath(binId?: string): string {
  return binId ? `/dashboard/walk_in/${binId}` : '/dashboard/walk_in';
}
