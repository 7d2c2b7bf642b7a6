import {
  type IdentityMethod,
  isMasked,
  parseIdentityMethod,
  parseIdentityNumber,
} from '@tunlo/nigeria/identity';
import { parsePhone } from '@tunlo/nigeria/phone';
import { isInNigeria, parseLga } from '@tunlo/nigeria/places';
import { parseState, type State } from '@tunlo/nigeria/states';
import type { Parsed } from '@tunlo/units/parsed';
import * as z from 'zod';
import { email, parsedBy, text } from '../fields.ts';
import { workingHours } from './hours.ts';

const FILL_ALL = 'agent.fillAll';

export const point = z.object({ lat: z.number().min(-90).max(90), lng: z.number().min(-180).max(180) });

const fields = z.object({
  verificationMethod: parsedBy(parseIdentityMethod, FILL_ALL),
  verificationNumber: text({ max: 60, missing: FILL_ALL }),
  state: parsedBy(parseState, FILL_ALL),
  lga: text({ max: 80, missing: FILL_ALL }),
  streetAddress: text({ max: 200, missing: FILL_ALL }),
  phoneNumber: parsedBy(parsePhone, FILL_ALL),
  email: email(FILL_ALL),
  workingHours,
  /** In an edit, null removes it, and leaving it out keeps it unless the LGA changes. */
  location: point.refine(isInNigeria, { error: 'agent.locationAbroad' }).nullish(),
});

export type AgentDetails = z.output<typeof fields>;
export type TypedAgentDetails = z.input<typeof fields>;

/** Gives a parser's value, or reports its problem at one field of the object being read. */
export function valueAt<T>(field: string, parsed: Parsed<T>, context: z.RefinementCtx): T {
  if (parsed.ok) return parsed.value;
  context.addIssue({
    code: 'custom',
    path: [field],
    message: parsed.problem.code,
    params: parsed.problem.params,
  });
  return z.NEVER;
}

type Dependent = {
  verificationMethod: IdentityMethod;
  verificationNumber: string;
  state: State;
  lga: string;
};

/** The LGA depends on the state, and the form of the number on the method. */
function readDependents<T extends Dependent>(form: T, context: z.RefinementCtx): T {
  const number = parseIdentityNumber(form.verificationMethod, form.verificationNumber);
  return {
    ...form,
    verificationNumber: valueAt('verificationNumber', number, context),
    lga: valueAt('lga', parseLga(form.state, form.lga), context),
  };
}

/** An edit may send back the masked number that it was shown, to leave it as it is. */
function readEditedDependents<T extends Dependent>(form: T, context: z.RefinementCtx): T {
  if (!isMasked(form.verificationNumber)) return readDependents(form, context);
  return { ...form, lga: valueAt('lga', parseLga(form.state, form.lga), context) };
}

const phoneProof = z.string().max(1000);

/** What people fill in. The BFF has auth turn the code into a proof, which is what the service takes. */
export const registrationForm = fields
  .extend({ confirmationCode: text({ max: 20, missing: FILL_ALL }) })
  .transform(readDependents);

/** A code is needed only for a new phone number. */
export const editForm = fields
  .extend({ confirmationCode: text({ max: 20, mayBeEmpty: true }).default('') })
  .transform(readEditedDependents);

export const registration = fields.extend({ phoneProof }).transform(readDependents);

export const edit = fields.extend({ phoneProof: phoneProof.optional() }).transform(readEditedDependents);

export const enrolment = fields
  .extend({ userId: text({ max: 100 }), verified: z.boolean().default(false) })
  .transform(readDependents);

export type RegistrationForm = z.output<typeof registrationForm>;
export type EditForm = z.output<typeof editForm>;
export type TypedForm = z.input<typeof editForm>;
