import { type BaseSyntheticEvent, lazy, type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { Button, ButtonLink } from '../../../components/button.tsx';
import { Form } from '../../../components/form.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { PasswordField, TextField } from '../../../components/text-field.tsx';
import { describeError, errorResponseOf } from '../../../lib/errors.ts';
import { signInEndedUnseen } from '../../../lib/idle.ts';
import { useUserChange } from '../../../lib/session.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useProblem } from '../../../lib/use-problem.ts';
import styles from './account.module.css';
import { type Credentials, DemoAccounts } from './demo-accounts.tsx';
import { OtherWay } from './links.tsx';
import { forgetDraft } from './registration-draft.ts';
import { useOnwardState } from './use-onward-state.ts';

const CodeStep = lazy(() => import('./code-step.tsx'));

interface LoginForm {
  submit: (event: BaseSyntheticEvent) => void;
  problem: string | undefined;
  busy: boolean;
  /** The password was right, and the account has a second factor. */
  needsCode: boolean;
  reset: () => void;
}

/** With no schema or form library: this screen is all that many visitors download. */
function useLoginForm({ username, password }: Credentials): LoginForm {
  const { t } = useTranslation('account');
  const { t: common } = useTranslation('common');
  const { signedIn } = useUserChange();
  const [problem, setProblem] = useProblem();
  useEffect(() => setProblem(undefined), [username, password, setProblem]);
  const login = trpc.session.login.useMutation({
    onSuccess(): void {
      showSuccess(t('login.done'));
      signedIn();
    },
    onError(error: unknown): void {
      // A lock-out or a lost signal is named as such, or people would doubt a password that is right.
      const wrong = [400, 401].includes(errorResponseOf(error)?.status ?? 0);
      setProblem(wrong ? t('login.invalid') : describeError(error, common).join(' '));
    },
  });

  function submit(event: BaseSyntheticEvent): void {
    event.preventDefault();
    const complete = username.trim() !== '' && password !== '';
    setProblem(complete ? undefined : t('login.incomplete'));
    if (complete) login.mutate({ username: username.trim(), password });
  }

  const needsCode = errorResponseOf(login.error)?.refusal?.code === 'auth.secondFactorNeeded';
  return { submit, problem, needsCode, reset: login.reset, busy: login.isPending || login.isSuccess };
}

export function LoginScreen(): ReactNode {
  const { t } = useTranslation('account');
  const { state } = useLocation();
  const onward = useOnwardState();
  const [typed, setTyped] = useState<Credentials>({ username: state?.username ?? '', password: '' });
  const [endedUnseen] = useState(signInEndedUnseen);
  const form = useLoginForm(typed);
  // Whoever comes here has given up any registration, and the next person must not find it.
  useEffect(forgetDraft, []);
  function startAgain(): void {
    setTyped({ ...typed, password: '' });
    form.reset();
  }
  if (form.needsCode) return <CodeStep credentials={typed} onBack={startAgain} />;
  const submit = (
    <Button type="submit" variant="secondary" size="lg" block busy={form.busy}>
      {t('login.submit')}
    </Button>
  );
  return (
    <Page title={t('login.title')} lead={t('login.greeting')}>
      {endedUnseen && <Notice tone="waiting">{t('login.endedUnseen')}</Notice>}
      {state?.phoneUnproved && <Notice tone="waiting">{t('login.phoneUnproved')}</Notice>}
      <div className={styles.ways}>
        <ButtonLink to="/join" state={state} size="lg" block>
          {t('login.byPhone')}
        </ButtonLink>
        {/* The server draws this page, so the router must not take the link. */}
        <a href="/prices" className={styles.link}>
          {t('login.prices')}
        </a>
      </div>
      <p className={styles.or}>{t('login.orPassword')}</p>
      <Form form={form} actions={submit}>
        <TextField
          label={t('login.name')}
          name="username"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          value={typed.username}
          onChange={({ target }) => setTyped((before) => ({ ...before, username: target.value }))}
        />
        <PasswordField
          label={t('fields.password')}
          name="password"
          autoComplete="current-password"
          value={typed.password}
          onChange={({ target }) => setTyped((before) => ({ ...before, password: target.value }))}
        />
        <Link to="/forgotten-password" state={onward} className={styles.link} data-end>
          {t('login.recover')}
        </Link>
      </Form>
      <OtherWay question={t('login.newHere')} to="/register" label={t('login.register')} />
      <DemoAccounts onPick={setTyped} />
    </Page>
  );
}
