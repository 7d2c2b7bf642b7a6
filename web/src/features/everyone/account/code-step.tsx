import { text } from '@tunlo/contracts/fields';
import { MINUTE_MS } from '@tunlo/units/time';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Button } from '../../../components/button.tsx';
import { Form } from '../../../components/form.tsx';
import { Page } from '../../../components/page.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { useUserChange } from '../../../lib/session.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { useDelayedFlag } from '../../../lib/use-delayed-flag.ts';
import type { Credentials } from './demo-accounts.tsx';
import { Submit } from './fields.tsx';

/** The password is held meanwhile, and must not wait for whoever comes next. */
const LONGEST_WAIT_MS = 5 * MINUTE_MS;

const codeForm = z.object({ code: text({ max: 100, missing: 'auth.secondFactorNeeded' }) });

/** The second half of a login, for an account with a second factor. */
export default function CodeStep({
  credentials,
  onBack,
}: {
  credentials: Credentials;
  onBack: () => void;
}): ReactNode {
  const { t } = useTranslation(['security', 'account']);
  const { signedIn } = useUserChange();
  const login = trpc.session.login.useMutation({
    onSuccess(): void {
      showSuccess(t('account:login.done'));
      signedIn();
    },
  });
  const form = useContractForm(codeForm, {
    defaultValues: { code: '' },
    onSubmit: ({ code }) => login.mutateAsync({ ...credentials, code }),
  });
  const abandoned = useDelayedFlag(true, LONGEST_WAIT_MS);
  useEffect(() => {
    if (abandoned) onBack();
  }, [abandoned, onBack]);
  return (
    <Page title={t('code.title')} lead={t('code.lead')}>
      <Form form={form} actions={<Submit busy={form.busy}>{t('account:login.submit')}</Submit>}>
        <TextField
          label={t('code.label')}
          hint={t('code.hint')}
          autoComplete="one-time-code"
          autoCapitalize="characters"
          spellCheck={false}
          {...form.field('code')}
        />
      </Form>
      <Button variant="quiet" onClick={onBack}>
        {t('account:recover.back')}
      </Button>
    </Page>
  );
}
