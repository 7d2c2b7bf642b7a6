import { type Phrase, phrase } from '@tunlo/units/phrase';
import type * as z from 'zod';
import { type FieldProblems, refuseFields } from './refusal.ts';

const PHRASE_CODE = /^[a-z]+(\.\w+)+$/;
const MOST_PROBLEMS = 30;

/** The key of problems that belong to the input as a whole. */
export const WHOLE_INPUT = 'input';

function problemOf(issue: z.core.$ZodIssue): Phrase {
  if (PHRASE_CODE.test(issue.message)) {
    return phrase(issue.message, issue.code === 'custom' ? issue.params : undefined);
  }
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input == null) return phrase('common.required');
      return phrase('common.wrongType', { expected: issue.expected });
    case 'invalid_value':
      return phrase('common.notOneOf', { choices: issue.values.map(String).join(', ') });
    case 'too_big':
      return phrase(issue.origin === 'string' ? 'common.tooLong' : 'common.tooBig', {
        max: Number(issue.maximum),
      });
    case 'too_small':
      if (issue.origin === 'string' && issue.input === '') return phrase('common.required');
      return phrase(issue.origin === 'string' ? 'common.tooShort' : 'common.tooSmall', {
        min: Number(issue.minimum),
      });
    default:
      return phrase('common.invalid');
  }
}

export type Checked<T> = { ok: true; value: T } | { ok: false; fields: FieldProblems };

/** Parses input, and names what is wrong with each field. A schema's own message is a phrase code. */
export function checkInput<S extends z.ZodType>(schema: S, input: unknown): Checked<z.output<S>> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return { ok: true, value: result.data };
  const fields = new Map<string, Phrase[]>();
  for (const issue of result.error.issues.slice(0, MOST_PROBLEMS)) {
    const field = issue.path.join('.') || WHOLE_INPUT;
    fields.set(field, [...(fields.get(field) ?? []), problemOf(issue)]);
  }
  return { ok: false, fields: Object.fromEntries(fields) };
}

/** Like `checkInput`, but throws the refusal. */
export function parseInput<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const checked = checkInput(schema, input);
  if (checked.ok) return checked.value;
  throw refuseFields(checked.fields);
}
