import { LOGOUT_NOTE } from '@tunlo/contracts/logout-note';
import { DAY_MS } from '@tunlo/units/time';
import { readCookie, writeCookie } from './cookies.ts';

/** It outlives the sign-in's own cookies, and goes when the server has removed or replaced them. */
export function leaveLogoutNote(): void {
  writeCookie(LOGOUT_NOTE, '1', 365 * DAY_MS);
}

export function hasLogoutNote(): boolean {
  return readCookie(LOGOUT_NOTE) !== undefined;
}
