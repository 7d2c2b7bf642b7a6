export const PENDING_PATH = '/dashboard/pending';
export const VALIDATION_HISTORY_PATH = '/dashboard/validation_history';

export const BIN_PARAM = 'bin';

export function validatePath(binId: string): string {
  return `/dashboard/validate?${new URLSearchParams({ [BIN_PARAM]: binId })}`;
}
