import { appCode, passwordCheck } from '@tunlo/contracts/auth/forms';
import type { SecondFactorSetUp } from '@tunlo/contracts/auth/views';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Form } from '../../../components/form.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QrCode } from '../../../components/qr-code.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { PasswordField, TextField } from '../../../components/text-field.tsx';
import { errorResponseOf } from '../../../lib/errors.ts';
import { saveFile } from '../../../lib/save-file.ts';
import { type User, UserContext, useSessionQuery, useUserChange } from '../../../lib/session.ts';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { Submit } from './fields.tsx';
import styles from './security.module.css';

function PasswordStep({ onStarted }: { onStarted: (setUp: SecondFactorSetUp) => void }): ReactNode {
  const { t } = useTranslation('security');
  const start = trpc.account.startSecondFactor.useMutation({ onSuccess: onStarted });
  const form = useContractForm(passwordCheck, {
    defaultValues: { password: '' },
    onSubmit: (typed) => start.mutateAsync(typed),
  });
  return (
    <Form form={form} actions={<Submit busy={form.busy}>{t('continue')}</Submit>}>
      <p>{t('setUp.lead')}</p>
      <PasswordField label={t('password')} autoComplete="current-password" {...form.field('password')} />
    </Form>
  );
}

function ScanStep({
  secret,
  uri,
  onDone,
  onLapsed,
}: SecondFactorSetUp & { onDone: (codes: string[]) => void; onLapsed: () => void }): ReactNode {
  const { t } = useTranslation('security');
  const utils = trpc.useUtils();
  const confirm = trpc.account.confirmSecondFactor.useMutation({
    onSuccess: ({ recoveryCodes }) => onDone(recoveryCodes),
    onError(error: unknown): void {
      // An earlier try may have turned it on, and its reply been lost with the recovery codes in it.
      if (errorResponseOf(error)?.refusal?.code !== 'auth.secondFactorNotStarted') return;
      void utils.session.current.invalidate();
      showError(error);
      onLapsed();
    },
  });
  const form = useContractForm(appCode, {
    defaultValues: { code: '' },
    onSubmit: (typed) => confirm.mutateAsync(typed),
  });
  return (
    <Form form={form} actions={<Submit busy={form.busy}>{t('setUp.turnOn')}</Submit>}>
      <p>{t('setUp.scan')}</p>
      <a href={uri} className={styles.qr}>
        <QrCode text={uri} label={t('setUp.qrCode')} />
      </a>
      <p>{t('setUp.key')}</p>
      <p className={styles.key} translate="no">
        {secret.replace(/(.{4})(?=.)/g, '$1 ')}
      </p>
      <TextField
        label={t('code.label')}
        inputMode="numeric"
        autoComplete="one-time-code"
        {...form.field('code')}
      />
    </Form>
  );
}

function RecoveryCodes({ codes }: { codes: string[] }): ReactNode {
  const { t } = useTranslation('security');
  const { signedIn } = useUserChange();
  const save = (): void => saveFile('tunlo-recovery-codes.txt', 'text/plain', `${codes.join('\n')}\n`);
  return (
    <>
      <Notice tone="good" title={t('setUp.done')}>
        {t('setUp.keep')}
      </Notice>
      <ul className={styles.codes} aria-label={t('setUp.recoveryCodes')} translate="no">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Button variant="secondary" icon={Download} onClick={save}>
        {t('setUp.download')}
      </Button>
      <Button size="lg" block onClick={() => signedIn()}>
        {t('setUp.saved')}
      </Button>
    </>
  );
}

/** Whoever reloads the page of recovery codes comes back to the first step, and must know that the factor is on. */
function AlreadyOn(): ReactNode {
  const { t } = useTranslation('security');
  const { data } = trpc.account.security.useQuery(undefined, { gcTime: 0 });
  return data?.secondFactor && <Notice tone="good">{t('setUp.already')}</Notice>;
}

function Steps({ user, logout }: { user: User; logout: ReactNode }): ReactNode {
  const { t } = useTranslation('security');
  const [setUp, setSetUp] = useState<SecondFactorSetUp>();
  const [codes, setCodes] = useState<string[]>();
  const back = { to: '/dashboard/settings?tab=password', label: t('setUp.back') };
  if (codes)
    return (
      <Page title={t('setUp.recoveryCodes')}>
        <RecoveryCodes codes={codes} />
      </Page>
    );
  return (
    <Page title={t('setUp.title')} back={user.enrolling ? undefined : back}>
      {!setUp && (user.enrolling ? <Notice tone="waiting">{t('setUp.required')}</Notice> : <AlreadyOn />)}
      {setUp ? (
        <ScanStep {...setUp} onDone={setCodes} onLapsed={() => setSetUp(undefined)} />
      ) : (
        <PasswordStep onStarted={setSetUp} />
      )}
      {user.enrolling && <UserContext value={user}>{logout}</UserContext>}
    </Page>
  );
}

/** Outside the dashboard, whose frame reads things that staff without a second factor may not. */
export function SecondFactorScreen({ logout }: { logout: ReactNode }): ReactNode {
  const { state } = useLocation();
  return (
    <QueryState query={useSessionQuery()}>
      {({ user }) =>
        user ? <Steps user={user} logout={logout} /> : <Navigate to="/login" replace state={state} />
      }
    </QueryState>
  );
}
