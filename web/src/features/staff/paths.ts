import type words from '@tunlo/words/locales/en/screens/operator.json';

const CONSOLE = '/dashboard/operator';

export type Section = keyof (typeof words)['sections'];

/** A section of the console, or one thing in it. */
export function consolePath(section: Section, id?: string): string {
  if (section === 'todo') return CONSOLE;
  return id ? `${CONSOLE}/${section}/${encodeURIComponent(id)}` : `${CONSOLE}/${section}`;
}

/** The name of the section that a path leads into, if it leads into one. */
export function sectionOf(path: string): string | undefined {
  return path.startsWith(`${CONSOLE}/`) ? path.slice(CONSOLE.length + 1).split(/[/?#]/)[0] : undefined;
}

/** A section with one of its tabs chosen. */
export function viewPath(section: Section, view: string): string {
  return `${consolePath(section)}?view=${view}`;
}

/** A received load, by its own id or that of a bin in it. */
export function loadPath(id: string): string {
  return `${consolePath('receiving')}/loads/${encodeURIComponent(id)}`;
}

/** The load on a waybill, ready to be received. Its QR code holds the same path. */
export function waybillLoadPath(number: string): string {
  return `${consolePath('receiving')}/waybills/${encodeURIComponent(number)}`;
}

/** A section with something typed in its search box. */
export function findPath(section: Section, search: string): string {
  return `${consolePath(section)}?find=${encodeURIComponent(search)}`;
}
