import type { Profile } from '@tunlo/contracts/auth/views';
import { roleOf } from '@tunlo/contracts/caller';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Avatar } from '../../../components/avatar.tsx';
import { Badge } from '../../../components/badge.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { Card, Facts } from '../../../components/card.tsx';
import { When } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { useUser } from '../../../lib/session.ts';
import styles from './account.module.css';
import { ProvePhoneCard } from './prove-phone-card.tsx';
import { WithProfile } from './with-profile.tsx';

function Identity({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('account');
  const user = useUser();
  const { name, isAgent } = user;
  return (
    <Card>
      <div className={styles.identity}>
        <Avatar name={name} size={64} />
        <div>
          <h2>{name}</h2>
          <Badge tone="good">{t(`profile.role.${roleOf(user) ?? (isAgent ? 'agent' : 'seller')}`)}</Badge>
        </div>
      </div>
      {profile.about && <p className={styles.about}>{profile.about}</p>}
    </Card>
  );
}

function Details({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('account');
  const { phoneProved } = profile;
  const notGiven = <span className="muted">{t('profile.notGiven')}</span>;
  const phone = (
    <span className={styles.phone}>
      {formatPhone(profile.phone)}
      <Badge tone={phoneProved ? 'good' : 'waiting'}>
        {t(phoneProved ? 'phone.proved' : 'phone.unproved')}
      </Badge>
    </span>
  );
  const facts = [
    { label: t('fields.username'), value: profile.username },
    { label: t('fields.email'), value: profile.email || notGiven },
    { label: t('fields.phone'), value: phone },
    { label: t('fields.gender'), value: profile.gender ? t(`fields.${profile.gender}`) : notGiven },
    { label: t('fields.address'), value: profile.address || notGiven },
    { label: t('fields.state'), value: profile.state || notGiven },
    { label: t('fields.country'), value: profile.country },
    { label: t('profile.joined'), value: <When at={profile.joinedAt} dateOnly /> },
  ];
  return (
    <Card title={t('profile.details')}>
      <Facts facts={facts} />
    </Card>
  );
}

export function ProfileScreen(): ReactNode {
  const { t } = useTranslation('account');
  const edit = (
    <ButtonLink to="/dashboard/settings" variant="secondary" icon={Pencil}>
      {t('settings.profile')}
    </ButtonLink>
  );
  return (
    <Page title={t('profile.title')} actions={edit} narrow>
      <WithProfile>
        {(profile) => (
          <>
            <Identity profile={profile} />
            {!profile.phoneProved && <ProvePhoneCard key={profile.phone} phone={profile.phone} />}
            <Details profile={profile} />
          </>
        )}
      </WithProfile>
    </Page>
  );
}
