import { type RegistrationForm, registrationForm, type TypedForm } from '@tunlo/contracts/agent/form';
import type { Profile } from '@tunlo/contracts/auth/views';
import { roleOf } from '@tunlo/contracts/caller';
import { KeyRound, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { ButtonLink } from '../../../components/button.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { PENDING_PATH } from '../../../lib/paths.ts';
import { useUser } from '../../../lib/session.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';
import { DetailsForm } from './details-form.tsx';
import { startingDetails } from './typed-details.ts';
import { usePitch } from './use-pitch.ts';

function NewAgentForm({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('agents');
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const register = trpc.agents.register.useMutation({
    onSuccess: async (agent) => {
      utils.agents.mine.setData(undefined, agent);
      // The next screen is for agents only, so the session must know first.
      await utils.session.current.invalidate();
      showSuccess(t('register.done'));
      await navigate(PENDING_PATH, { replace: true });
    },
  });
  const form = useKeptForm<TypedForm, RegistrationForm>(registrationForm, {
    keepAs: 'agent',
    secrets: ['verificationNumber', 'confirmationCode'],
    defaultValues: startingDetails(profile),
    onSubmit: (details) => register.mutateAsync(details),
  });
  return <DetailsForm form={form} submitLabel={t('register.submit')} />;
}

/** Either way leads back here, signed in with a password. */
function PasswordFirst(): ReactNode {
  const { t } = useTranslation('agents');
  const { passwordless, username } = useUser();
  const action = (
    <ButtonLink
      to={passwordless ? '/dashboard/settings?tab=password' : '/login'}
      state={{ from: '/dashboard/agentRegistration', username }}
    >
      {t(passwordless ? 'register.setPassword' : 'register.usePassword')}
    </ButtonLink>
  );
  return <EmptyState icon={KeyRound} title={t('register.passwordFirst')} action={action} />;
}

export function Registration(): ReactNode {
  const { t } = useTranslation('agents');
  const user = useUser();
  const { isAgent, byCode } = user;
  const isStaff = roleOf(user) !== null;
  const pitch = usePitch();
  const mayRegister = !isAgent && !isStaff;
  const profile = trpc.account.profile.useQuery(undefined, { enabled: mayRegister });
  return (
    <Page title={t('register.title')} lead={mayRegister && pitch} narrow>
      {mayRegister && byCode && <PasswordFirst />}
      {mayRegister && !byCode && (
        <QueryState query={profile}>{(known) => <NewAgentForm profile={known} />}</QueryState>
      )}
      {isAgent && (
        <EmptyState
          icon={Store}
          title={t('register.already')}
          action={<ButtonLink to={PENDING_PATH}>{t('register.pending')}</ButtonLink>}
        >
          {t('register.alreadyAdvice')}
        </EmptyState>
      )}
      {isStaff && !isAgent && <EmptyState icon={Store} title={t('register.staff')} />}
    </Page>
  );
}
