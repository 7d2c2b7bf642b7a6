import { passwordCheck } from '@tunlo/contracts/auth/forms';
import type { Phrase } from '@tunlo/units/phrase';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Dialog, DialogActions } from '../../../components/dialog.tsx';
import { Form } from '../../../components/form.tsx';
import { Notice } from '../../../components/notice.tsx';
import { OwnPasswordField } from '../../../components/own-password-field.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { useUserChange } from '../../../lib/session.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { usePhrase } from '../../../lib/use-words.ts';

function EraseForm({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('account');
  const { signedOut } = useUserChange();
  const erase = trpc.account.erase.useMutation({
    onSuccess(): void {
      showSuccess(t('data.erased'));
      signedOut();
    },
  });
  const form = useContractForm(passwordCheck, {
    defaultValues: { password: '' },
    onSubmit: (typed) => erase.mutateAsync(typed),
  });
  const actions = (
    <DialogActions>
      <Button variant="secondary" onClick={onClose}>
        {t('data.keep')}
      </Button>
      <Button type="submit" variant="danger" busy={form.busy}>
        {t('data.confirm')}
      </Button>
    </DialogActions>
  );
  return (
    <Form form={form} actions={actions}>
      <p>{t('data.eraseWarning')}</p>
      <OwnPasswordField label={t('fields.password')} {...form.field('password')} />
    </Form>
  );
}

function Obstacles({ reasons }: { reasons: Phrase[] }): ReactNode {
  const { t } = useTranslation('account');
  const say = usePhrase();
  return (
    <Notice tone="waiting" title={t('data.blocked')}>
      {reasons.map(say).map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
    </Notice>
  );
}

/** Says what stands in the way before it asks for the password. */
export function EraseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('account');
  const obstacles = trpc.account.erasureObstacles.useQuery(undefined, { gcTime: 0 });
  return (
    <Dialog title={t('data.eraseTitle')} onClose={onClose}>
      <QueryState query={obstacles}>
        {(reasons) =>
          reasons.length > 0 ? <Obstacles reasons={reasons} /> : <EraseForm onClose={onClose} />
        }
      </QueryState>
    </Dialog>
  );
}
