const CONSOLE = '/dashboard/operator';

export type Section =
  | 'overview'
  | 'receiving'
  | 'payouts'
  | 'sales'
  | 'agents'
  | 'products'
  | 'people'
  | 'messages'
  | 'reports'
  | 'audit';

/** A section of the console, or one thing in it. */
export function consolePath(section: Section, id?: string): string {
  if (section === 'overview') return CONSOLE;
  return id ? `${CONSOLE}/${section}/${encodeURIComponent(id)}` : `${CONSOLE}/${section}`;
}

/** A section with one of its tabs chosen. */
export function viewPath(section: Section, view: string): string {
  return `${consolePath(section)}?view=${view}`;
}
