import { LONGEST_REASON } from '@tunlo/contracts/cart/limits';
import { text } from '@tunlo/contracts/fields';
import type { ComponentProps, ReactNode } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Button } from '../../../components/button.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { Notice } from '../../../components/notice.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import type { ContractForm } from '../../../lib/use-contract-form.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';
import { useHostedDialog } from './dialog-host.tsx';
import { useDoubts } from './doubts.tsx';

export const withReason = z.object({
  reason: text({ max: LONGEST_REASON, missing: 'settlement.reasonRequired' }),
});

const nothingToAsk = z.object({});

/** The opening button, the dialog's heading, its advice and its button, and the toast afterwards. */
export type DecisionWords = Record<'open' | 'title' | 'advice' | 'confirm' | 'done', string>;

interface Appearance {
  words: DecisionWords;
  variant?: ComponentProps<typeof Button>['variant'];
  danger?: boolean;
  /** Says how things stand, if the button leaves the screen while its dialog is open. */
  whatChanged?: ReactNode;
}

interface DecisionProps<Typed extends FieldValues, Parsed, Result = unknown> extends Appearance {
  schema: z.ZodType<Parsed, Typed>;
  defaultValues: DefaultValues<NoInfer<Typed>>;
  onDecide: (values: NoInfer<Parsed>) => Promise<Result>;
  /** What to say in place of `words.done`, if the result calls for it. */
  saidOf?: (result: Result) => string | undefined;
  /** With this name, typing outlasts Back and a reload. */
  keepAs?: string;
  /** Sentences about whatever is unlikely. Nothing is decided until the operator says that it is right. */
  doubtsOf?: (values: NoInfer<Parsed>) => string[] | Promise<string[]>;
  children?: (form: ContractForm<NoInfer<Typed>, NoInfer<Parsed>>) => ReactNode;
}

function DecisionDialog<Typed extends FieldValues, Parsed, Result>(
  props: DecisionProps<Typed, Parsed, Result> & { orphaned: boolean; onClose: () => void },
): ReactNode {
  const { words, danger, schema, defaultValues, onDecide, onClose, children, orphaned, whatChanged } = props;
  const { t } = useTranslation('operator');
  const utils = trpc.useUtils();
  async function onSubmit(values: Parsed): Promise<boolean> {
    if (!doubts.allow((await props.doubtsOf?.(values)) ?? [])) return false;
    const result = await onDecide(values);
    await utils.operator.invalidate();
    onClose();
    showSuccess(props.saidOf?.(result) ?? words.done);
    return true;
  }
  const form = useKeptForm(schema, { keepAs: props.keepAs, defaultValues, onSubmit });
  const doubts = useDoubts(form.watch());
  return (
    <FormDialog title={words.title} submitLabel={words.confirm} danger={danger} form={form} onClose={onClose}>
      {orphaned && !form.busy && (
        <Notice tone="waiting" title={t('changedMeanwhile')}>
          {whatChanged}
        </Notice>
      )}
      <p>{words.advice}</p>
      {children?.(form)}
      {doubts.question}
    </FormDialog>
  );
}

/** A button that says what will happen, asks for what that needs, and then refreshes the console. */
export function Decision<Typed extends FieldValues, Parsed, Result>(
  props: DecisionProps<Typed, Parsed, Result>,
): ReactNode {
  const open = useHostedDialog((orphaned, close) => (
    <DecisionDialog {...props} orphaned={orphaned} onClose={close} />
  ));
  return (
    <Button variant={props.variant ?? 'secondary'} onClick={open}>
      {props.words.open}
    </Button>
  );
}

export function ReasonField(field: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  const { t } = useTranslation('operator');
  return <TextField label={t('reason')} autoComplete="off" {...field} />;
}

export function ReasonedDecision(
  props: Appearance & { onDecide: (values: { reason: string }) => Promise<unknown> },
): ReactNode {
  return (
    <Decision schema={withReason} defaultValues={{ reason: '' }} {...props}>
      {(form) => <ReasonField {...form.field('reason')} />}
    </Decision>
  );
}

export function Confirmation(
  props: Appearance & Pick<DecisionProps<FieldValues, unknown>, 'onDecide' | 'doubtsOf'>,
): ReactNode {
  return <Decision schema={nothingToAsk} defaultValues={{}} {...props} />;
}
