import * as z from 'zod';
import { officeRoles, staffRoles } from '../caller.ts';
import { defineEvent } from '../event.ts';
import { sealed, versioned } from '../event-fields.ts';
import { languages } from '../languages.ts';

export const userSnapshot = z.object({
  ...versioned,
  username: z.string(),
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  /** E.164. Families share phones, so it is this user's alone only once proved. */
  phone: z.string().nullable(),
  phoneProved: z.boolean(),
  language: z.enum(languages),
  /** For their receipts. */
  businessName: z.string().optional(),
  /** Where they live. One who joined by phone may not have said. */
  state: z.string().optional(),
  staff: z.enum(staffRoles).nullable(),
  office: z.enum(officeRoles).nullish(),
});
export type UserSnapshot = z.infer<typeof userSnapshot>;

export const UserChanged = defineEvent('auth', 'UserChanged', z.object({ user: userSnapshot }), {
  personOf: ({ user }) => user.id,
});

/** A user's latest appointment or removal. `byId` is null where no member of staff made it, as with `tunlo appoint`. */
export const appointment = z.object({
  ...versioned,
  role: z.enum(staffRoles).nullable(),
  office: z.enum(officeRoles).nullish(),
  byId: z.string().nullable(),
});
export type Appointment = z.infer<typeof appointment>;

export const StaffChanged = defineEvent('auth', 'StaffChanged', z.object({ appointment }));

/** `isNew` when the number cannot reset the password for a day yet, and its user is to be warned. */
export const PhoneProved = defineEvent(
  'auth',
  'PhoneProved',
  z.object({ userId: z.string(), phone: z.string(), isNew: z.boolean().optional() }),
  { personOf: ({ userId }) => userId },
);

/** Asks notification to text a six-digit code. It is not worth sending after `expiresAt`. */
export const PhoneCodeIssued = defineEvent(
  'auth',
  'PhoneCodeIssued',
  z.object({
    userId: z.string(),
    phone: z.string(),
    purpose: z.enum(['proof', 'recovery']),
    sealedCode: sealed,
    language: z.enum(languages),
    expiresAt: z.iso.datetime(),
  }),
  { personOf: ({ userId }) => userId },
);

export const accessCode = z.object({
  sealedPhone: sealed,
  purpose: z.enum(['login', 'standIn']),
  sealedCode: sealed,
  language: z.enum(languages),
  expiresAt: z.iso.datetime(),
  /** Whose code it is, as `CodesEnded` names them: a user, or for a login the phone's fingerprint. */
  holder: z.string(),
  /** No one has proved the number. */
  isForNewcomer: z.boolean(),
});

/** Asks notification to text a code that logs in, or that stands in for a password. Its phone may be no user's. */
export const AccessCodeIssued = defineEvent('auth', 'AccessCodeIssued', accessCode);

/** Asks notification to mail a link. The sealed part is its path and query, to follow the public address. */
export const PasswordResetIssued = defineEvent(
  'auth',
  'PasswordResetIssued',
  z.object({
    userId: z.string(),
    email: z.string(),
    sealedPath: sealed,
    language: z.enum(languages),
    expiresAt: z.iso.datetime(),
  }),
  { personOf: ({ userId }) => userId },
);

/** Something that opens an account has changed. The contacts are those that it had before. */
export const SignInChanged = defineEvent(
  'auth',
  'SignInChanged',
  userSnapshot.pick({ email: true, phone: true, phoneProved: true, language: true }).extend({
    userId: z.string(),
    changed: z.enum(['email', 'phone', 'password', 'secondFactor', 'secondFactorReset']),
  }),
  { personOf: ({ userId }) => userId },
);

/** The codes or links sent so far for these purposes no longer work, so any that is still to be sent need not be. */
export const CodesEnded = defineEvent(
  'auth',
  'CodesEnded',
  z.object({ userId: z.string(), purposes: z.array(z.string()) }),
  { personOf: ({ userId }) => userId },
);

export const UserErased = defineEvent('auth', 'UserErased', z.object({ userId: z.string() }));
