import { checkInput, WHOLE_INPUT } from '@tunlo/contracts/problems';
import { type BaseSyntheticEvent, useEffect, useEffectEvent, useRef } from 'react';
import {
  type DefaultValues,
  type FieldError,
  type FieldErrors,
  type FieldValues,
  get,
  type Path,
  type ResolverResult,
  set,
  type UseFormRegisterReturn,
  type UseFormReturn,
  useForm,
} from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import { describeError, errorResponseOf } from './errors.ts';
import { useProblem } from './use-problem.ts';
import { usePhrase } from './use-words.ts';

export interface FormOptions<Typed, Parsed> {
  /** Names every field: a problem with anything else is reported for the form as a whole. */
  defaultValues: DefaultValues<Typed>;
  /** Return `mutateAsync(...)`: if it is refused, the form shows why and keeps what was typed. */
  onSubmit: (values: Parsed) => unknown;
  /** Called with what was typed when it is not sent. */
  onInvalid?: (typed: Typed) => void;
}

export interface ContractForm<Typed extends FieldValues, Parsed = unknown>
  extends UseFormReturn<Typed, unknown, Parsed> {
  /** Spread on a field component. */
  field: (name: Path<Typed>) => UseFormRegisterReturn & { error: string | undefined };
  errorOf: (name: Path<Typed>) => string | undefined;
  submit: (event?: BaseSyntheticEvent) => Promise<void>;
  /** What went wrong that belongs to no one field. `Form` shows it. */
  problem: string | undefined;
  busy: boolean;
}

/** A form checked by the schema that the server will use, with problems from either shown alike. */
export function useContractForm<Typed extends FieldValues, Parsed>(
  schema: z.ZodType<Parsed, Typed>,
  { defaultValues, onSubmit, onInvalid }: FormOptions<NoInfer<Typed>, NoInfer<Parsed>>,
): ContractForm<Typed, Parsed> {
  const { t } = useTranslation('common');
  const say = usePhrase();
  const [problem, setProblem] = useProblem();
  /** Every field that the schema has found fault with. */
  const faulted = useRef(new Set<Path<Typed>>());

  function resolver(typed: Typed): ResolverResult<Typed, Parsed> {
    const checked = checkInput(schema, typed);
    if (checked.ok) return { values: checked.value, errors: {} };
    const errors: FieldErrors<Typed> = {};
    for (const [name, [first]] of Object.entries(checked.fields)) {
      faulted.current.add(name as Path<Typed>);
      if (first) set(errors, name, { type: 'schema', message: say(first) });
    }
    return { values: {}, errors };
  }

  const form = useForm<Typed, unknown, Parsed>({ defaultValues, resolver });
  const { errors, isSubmitting } = form.formState;
  const isField = (name: string): name is Path<Typed> => get(form.getValues(), name) !== undefined;
  const errorOf = (name: string): string | undefined =>
    (get(errors, name) as FieldError | undefined)?.message;

  /** An edit can mend another field too, as a password mends its confirmation, and a button can make the edit. */
  const onEdit = useEffectEvent((edited: Path<Typed>): void => {
    setProblem(undefined);
    const isFromSchema = (name: Path<Typed>): boolean => form.getFieldState(name).error?.type === 'schema';
    if (form.getFieldState(edited).error && !isFromSchema(edited)) form.clearErrors(edited);
    const shown = [...faulted.current].filter(isFromSchema);
    if (shown.length > 0) void form.trigger(shown);
  });
  const { watch } = form;
  useEffect(() => watch((_typed, { name }) => name && onEdit(name)).unsubscribe, [watch]);

  function showRefusal(error: unknown): void {
    const fields = Object.entries(errorResponseOf(error)?.fields ?? {});
    fields.forEach(([name, [message]], index) => {
      if (isField(name)) form.setError(name, { type: 'server', message }, { shouldFocus: index === 0 });
      else setProblem(message);
    });
    if (fields.length === 0) setProblem(describeError(error, t).join(' '));
  }

  async function send(values: Parsed): Promise<void> {
    try {
      await onSubmit(values);
    } catch (error) {
      showRefusal(error);
    }
  }

  function submit(event?: BaseSyntheticEvent): Promise<void> {
    setProblem(undefined);
    return form.handleSubmit(send, () => onInvalid?.(form.getValues()))(event);
  }

  return {
    ...form,
    field: (name) => ({ ...form.register(name), error: errorOf(name) }),
    errorOf,
    submit,
    problem: problem ?? errorOf(WHOLE_INPUT),
    busy: isSubmitting,
  };
}
