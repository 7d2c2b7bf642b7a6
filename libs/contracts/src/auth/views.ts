import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type * as z from 'zod';
import type { DataOf } from '../event.ts';
import type { OperatorActed } from '../operator-events.ts';
import type { profileSchema } from './profile.ts';

export const genders = ['male', 'female'] as const;
export type Gender = (typeof genders)[number];

export type Profile = z.infer<typeof profileSchema> & {
  /** They joined by phone and have set no password. Wherever one is asked for, they give a stand-in code. */
  passwordless?: true;
};

/** What staff need to put a name to an id. */
export type Person = Pick<Profile, 'id' | 'username' | 'firstName' | 'lastName'>;

export type SignInTokens = { access: string; refresh: string; username: string };

export type SecondFactorSetUp = { secret: string; uri: string };

export type SignInView = {
  id: string;
  startedAt: Instant;
  /** Its browser and system, as in `Chrome, Android`, or empty. */
  device: string;
  /** It is the caller's. */
  current: boolean;
};

export type Security = { secondFactor: { recoveryCodesLeft: number } | null; signIns: SignInView[] };

export type Revocations = { signInIds: string[]; asOf: Instant };

export type AuthData = {
  profile: Profile;
  signIns: { startedAt: Instant; endedAt: Instant | null; device: string }[];
};

export type AuditSubject = DataOf<typeof OperatorActed>['subject'];

export type AuditEntry = {
  id: string;
  at: Instant;
  staffId: string;
  /** Null for a `tunlo` command, and for someone whose account has been erased. */
  staff: Person | null;
  action: Phrase;
  subject: AuditSubject;
  /** Who the subject is, where it is a user or an agent who still has an account. */
  person: Person | null;
  /** Whose goods, and whose money, an action on a sale, a load or a payout concerned. */
  agent: Person | null;
  payee: Person | null;
};

/** Null, unless the new password undid the proof of a phone that was still in its first day. */
export type PasswordReplaced = { phoneUnproved: true } | null;
