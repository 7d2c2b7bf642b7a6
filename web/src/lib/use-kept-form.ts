import { useEffect, useEffectEvent } from 'react';
import type { FieldValues } from 'react-hook-form';
import type * as z from 'zod';
import { type ContractForm, type FormOptions, useContractForm } from './use-contract-form.ts';
import { useKeptState } from './use-kept-state.ts';

interface KeptFormOptions<Typed, Parsed> extends FormOptions<Typed, Parsed> {
  /** With none, nothing is kept. */
  keepAs: string | undefined;
  /** Fields that are never stored. */
  secrets?: (keyof Typed)[];
}

/**
 * A form whose typing outlasts Back and a reload until it is sent. `onSubmit` answers false if it sent nothing,
 * and whatever sends it later calls `forget`.
 */
export function useKeptForm<Typed extends FieldValues, Parsed>(
  schema: z.ZodType<Parsed, Typed>,
  { keepAs, secrets = [], defaultValues, onSubmit }: KeptFormOptions<NoInfer<Typed>, NoInfer<Parsed>>,
): ContractForm<Typed, Parsed> & { forget: () => void } {
  const [draft, keep, forget] = useKeptState<FieldValues>(`form:${keepAs}`, {});
  const form = useContractForm(schema, {
    defaultValues: { ...defaultValues, ...draft },
    onSubmit: async (values) => (await onSubmit(values)) !== false && forget(),
  });
  const onEdit = useEffectEvent((typed: FieldValues): void => {
    if (keepAs) keep(Object.fromEntries(Object.entries(typed).filter(([name]) => !secrets.includes(name))));
  });
  const { watch } = form;
  useEffect(() => watch((typed, { name }) => name && onEdit(typed)).unsubscribe, [watch]);
  return { ...form, forget };
}
