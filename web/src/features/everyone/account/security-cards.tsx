import { passwordCheck } from '@tunlo/contracts/auth/forms';
import type { Security, SignInView } from '@tunlo/contracts/auth/views';
import { roleOf } from '@tunlo/contracts/caller';
import { formatDateTime } from '@tunlo/units/time';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { Button, ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { Row, Stack } from '../../../components/layout.tsx';
import { OwnPasswordField } from '../../../components/own-password-field.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { useUser } from '../../../lib/session.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import styles from './security.module.css';

/** With no id, every sign-in but this one. */
type Ending = { signInId?: string };

function SecondFactorCard({ secondFactor }: Pick<Security, 'secondFactor'>): ReactNode {
  const { t } = useTranslation('security');
  const state = { from: '/dashboard/settings?tab=password' };
  return (
    <Card title={t('factor.title')}>
      <p>{secondFactor ? t('factor.on', { left: secondFactor.recoveryCodesLeft }) : t('factor.off')}</p>
      <Row>
        <ButtonLink variant="secondary" to="/second-factor" state={state}>
          {t(secondFactor ? 'factor.replace' : 'setUp.title')}
        </ButtonLink>
      </Row>
    </Card>
  );
}

function EndDialog({ signInId, onClose }: Ending & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('security');
  const utils = trpc.useUtils();
  const end = trpc.account.endSignIns.useMutation({
    async onSuccess(): Promise<void> {
      await utils.account.security.invalidate();
      onClose();
      showSuccess(t('signIns.ended'));
    },
  });
  const form = useContractForm(passwordCheck, {
    defaultValues: { password: '' },
    onSubmit: (typed) => end.mutateAsync({ ...typed, signInId }),
  });
  const title = t(signInId ? 'signIns.end' : 'signIns.endOthers');
  return (
    <FormDialog title={title} submitLabel={t('continue')} form={form} onClose={onClose}>
      <OwnPasswordField label={t('password')} {...form.field('password')} />
    </FormDialog>
  );
}

function SignInRow({ device, startedAt, current, onEnd }: SignInView & { onEnd: () => void }): ReactNode {
  const { t } = useTranslation('security');
  return (
    <div className={styles.signIn}>
      <div>
        <strong>{device || t('signIns.unknown')}</strong>
        <p className="muted">{formatDateTime(startedAt)}</p>
      </div>
      {current ? (
        <Badge tone="good">{t('signIns.current')}</Badge>
      ) : (
        <Button variant="secondary" onClick={onEnd}>
          {t('signIns.end')}
        </Button>
      )}
    </div>
  );
}

function SignInsCard({ signIns }: Pick<Security, 'signIns'>): ReactNode {
  const { t } = useTranslation('security');
  const [ending, setEnding] = useState<Ending>();
  return (
    <Card title={t('signIns.title')}>
      <p>{t('signIns.lead')}</p>
      {signIns.map((signIn) => (
        <SignInRow key={signIn.id} {...signIn} onEnd={() => setEnding({ signInId: signIn.id })} />
      ))}
      {signIns.length > 1 && (
        <Button variant="secondary" onClick={() => setEnding({})}>
          {t('signIns.endOthers')}
        </Button>
      )}
      {ending && <EndDialog {...ending} onClose={() => setEnding(undefined)} />}
    </Card>
  );
}

export function SecurityCards(): ReactNode {
  const role = roleOf(useUser());
  const security = trpc.account.security.useQuery(undefined, { gcTime: 0 });
  return (
    <QueryState query={security}>
      {({ secondFactor, signIns }) => (
        <Stack>
          {(role || secondFactor) && <SecondFactorCard secondFactor={secondFactor} />}
          <SignInsCard signIns={signIns} />
        </Stack>
      )}
    </QueryState>
  );
}
