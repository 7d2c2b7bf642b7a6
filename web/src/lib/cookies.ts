import { SECOND_MS } from '@tunlo/units/time';

export function readCookie(name: string): string | undefined {
  return new RegExp(`(?:^|; )${name}=([^;]*)`).exec(document.cookie)?.[1];
}

/** For values of plain letters and digits. A lifetime of 0 removes the cookie. */
export function writeCookie(name: string, value: string, lifetimeMs: number): void {
  // biome-ignore lint/suspicious/noDocumentCookie: older phones have no Cookie Store API.
  document.cookie = `${name}=${value}; path=/; samesite=lax; max-age=${lifetimeMs / SECOND_MS}`;
}
