import type { FieldValues, Path } from 'react-hook-form';
import type * as z from 'zod';
import { type ContractForm, useContractForm } from '../../../lib/use-contract-form.ts';
import { usePhrase } from '../../../lib/use-words.ts';

type Options<Typed extends FieldValues, Parsed> = Parameters<typeof useContractForm<Typed, Parsed>>[1] & {
  /** The phrase that the schema gives to every empty field, such as "Please fill all fields!". */
  incomplete: string;
};

/** Says once that the form is incomplete, and beside each empty field only that it is required. */
export function useAccountForm<Typed extends FieldValues, Parsed>(
  schema: z.ZodType<Parsed, Typed>,
  { incomplete, ...options }: Options<NoInfer<Typed>, NoInfer<Parsed>>,
): ContractForm<Typed, Parsed> {
  const say = usePhrase();
  const form = useContractForm(schema, options);
  const summary = say({ code: incomplete });
  const isEmpty = (name: string): boolean => form.errorOf(name as Path<Typed>) === summary;
  return {
    ...form,
    problem: Object.keys(options.defaultValues).some(isEmpty) ? summary : form.problem,
    field: (name) => ({
      ...form.field(name),
      ...(isEmpty(name) && { error: say({ code: 'common.required' }) }),
    }),
  };
}
