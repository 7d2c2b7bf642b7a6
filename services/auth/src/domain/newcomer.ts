import { roleOf } from '@tunlo/contracts/caller';
import { foldText } from '@tunlo/units/text';
import type { Instant } from '@tunlo/units/time';
import { NO_PASSWORD, recoversByPhone, type User } from './user.ts';

const LONGEST_STEM = 20;

type Given = Pick<User, 'id' | 'username' | 'firstName' | 'lastName' | 'phone' | 'language' | 'state'>;

/** Others see a username, so it holds nothing of the phone. */
export function madeUpUsername(firstName: string, digits: string): string {
  const stem = foldText(firstName)
    .replace(/[^a-z]/g, '')
    .slice(0, LONGEST_STEM);
  return `${stem || 'seller'}-${digits}`;
}

export function joinedByPhone(given: Given, now: Instant): User {
  return {
    ...given,
    version: 1,
    email: '',
    gender: '',
    address: '',
    about: '',
    country: '',
    passwordHash: NO_PASSWORD,
    phoneProved: true,
    phoneRecoversFrom: now,
    registrationId: null,
    secondFactor: null,
    pendingSecondFactor: null,
    staff: null,
    joinedAt: now,
  };
}

/** A code never stands in for a second factor, nor comes from a number that could not yet reset the password. */
export function opensByCode(user: User, now: Instant): boolean {
  return roleOf(user) === null && user.secondFactor === null && recoversByPhone(user, now);
}
