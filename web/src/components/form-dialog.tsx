import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { Dialog, DialogActions } from './dialog.tsx';
import { Form } from './form.tsx';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  danger?: boolean;
  form: ComponentProps<typeof Form>['form'] & { busy: boolean };
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  submitLabel,
  danger,
  form,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const { t } = useTranslation('common');
  const actions = (
    <DialogActions>
      <Button variant="secondary" onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={form.busy}>
        {submitLabel}
      </Button>
    </DialogActions>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} actions={actions}>
        {children}
      </Form>
    </Dialog>
  );
}
