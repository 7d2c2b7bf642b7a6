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

export function problemsPath(binId: string): string {
  return `/dashboard/problems/${binId}`;
}

/** With no bin, it starts a new sale. */
export function walkInPath(binId?: string): string {
  return binId ? `/dashboard/walk_in/${binId}` : '/dashboard/walk_in';
}

export const PENDING_PATH = '/dashboard/pending';
export const VALIDATION_HISTORY_PATH = '/dashboard/validation_history';

export const COLLECTION_PATH = '/dashboard/collection';
export const ROUND_PATH = '/dashboard/today/round';

export const BIN_PARAM = 'bin';

export function validatePath(binId: string): string {
  return `/dashboard/validate?${new URLSearchParams({ [BIN_PARAM]: binId })}`;
}

export const LOADS_PATH = '/dashboard/loads';

/** By its number, or the id of a bin on it. */
export function waybillPath(id: string): string {
  return `${LOADS_PATH}/waybills/${id}`;
}

/** A goods-received note, by the id of its load or of a bin in it. */
export function notePath(id: string): string {
  return `${LOADS_PATH}/notes/${id}`;
}
