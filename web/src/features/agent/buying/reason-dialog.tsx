import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { ReasonField, useStoredReason } from './fields.tsx';
import { reasonForm } from './forms.ts';

interface ReasonDialogProps {
  kind: 'reject' | 'decline';
  title: string;
  onSubmit: (values: { reason: string }) => Promise<unknown>;
  onClose: () => void;
}

export function ReasonDialog({ kind, title, onSubmit, onClose }: ReasonDialogProps): ReactNode {
  const { t } = useTranslation('buying');
  const stored = useStoredReason(kind);
  const form = useContractForm(reasonForm, {
    defaultValues: { reason: '' },
    onSubmit: ({ reason }) => onSubmit({ reason: stored(reason) }),
  });
  return (
    <FormDialog title={title} submitLabel={t(`${kind}.confirm`)} danger form={form} onClose={onClose}>
      <p>{t(`${kind}.advice`)}</p>
      <ReasonField
        kind={kind}
        onSuggest={(reason) => form.setValue('reason', reason, { shouldValidate: true })}
        {...form.field('reason')}
      />
    </FormDialog>
  );
}
