import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { instant } from '../event-fields.ts';
import { nothing } from '../fields.ts';
import { myDataQuery } from '../my-data.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { passwordCheck, phone, profileEdit, smsCode } from './forms.ts';
import type { AuthData, Profile } from './views.ts';

/** The caller's own profile, phone and data. */
export const accountApi = {
  profile: query({ access: 'enrolling', input: nothing, output: returns<Profile>() }),

  /** A new phone number is unproved. */
  updateProfile: mutation({
    access: 'user',
    seenBy: 'cart',
    input: profileEdit,
    output: returns<Profile>(),
    repeatable: true,
  }),

  /** The code can make the number the account's, so the screens give the password with a new one. */
  sendPhoneCode: mutation({
    access: 'user',
    input: z.object({ phone, password: profileEdit.shape.password }),
    output: returns<{ phone: string; expiresAt: Instant }>(),
  }),

  /** Makes the number the caller's, and no one else's. The code that is used works until it expires. */
  provePhone: mutation({
    access: 'user',
    input: z.object({
      phone,
      code: smsCode,
      /** Gives the proof and leaves the account as it is, for a request that may yet be refused. */
      checkOnly: z.boolean().default(false),
    }),
    output: returns<{ phoneProof: string }>(),
    repeatable: true,
  }),

  /** The proof of the number that the caller has proved already, if they have. */
  ownPhoneProof: query({
    access: 'user',
    input: nothing,
    output: returns<{ phone: string; phoneProof: string } | null>(),
  }),

  myData: myDataQuery<AuthData>(),

  /** The BFF calls it once nothing is outstanding. Past `eraseBy` that may no longer hold, and it is refused. */
  erase: mutation({
    access: 'user',
    input: passwordCheck.extend({ eraseBy: instant.optional() }),
    output: returns<null>(),
  }),
} satisfies Api;
