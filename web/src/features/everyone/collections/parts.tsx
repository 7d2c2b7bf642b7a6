import type { CollectionView, Stop } from '@tunlo/contracts/cart/collection';
import { Navigation, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { directionsTo } from '../../../components/agent-summary.tsx';
import { Badge, type Tone } from '../../../components/badge.tsx';
import { ButtonLink } from '../../../components/button.tsx';

const tones: Record<CollectionView['status'], Tone> = {
  requested: 'waiting',
  offered: 'waiting',
  accepted: 'good',
  missed: 'bad',
  cancelled: 'neutral',
  done: 'good',
};

export function StatusBadge({ status }: Pick<CollectionView, 'status'>): ReactNode {
  const { t } = useTranslation('collections');
  return <Badge tone={tones[status]}>{t(`status.${status}`)}</Badge>;
}

export function Address({ address, lga }: CollectionView): ReactNode {
  if (!address) return <p>{lga}</p>;
  const endsInLga = address.toLowerCase().endsWith(` ${lga.toLowerCase()}`);
  return <p>{endsInLga ? address : `${address}, ${lga}`}</p>;
}

export function MissedVisits({ count }: { count: number }): ReactNode {
  const { t } = useTranslation('collections');
  return count > 0 && <p className="muted">{t('sellerMissed', { visits: count })}</p>;
}

export function MapLink({ address, location, lga, state }: CollectionView): ReactNode {
  const { t } = useTranslation('common');
  if (!address) return null;
  const to = directionsTo({ streetAddress: address, location, lga, state });
  return (
    <ButtonLink to={to} target="_blank" rel="noreferrer" variant="secondary" icon={Navigation}>
      {t('agent.directions')}
    </ButtonLink>
  );
}

export function CallLink({ phone }: Stop['seller']): ReactNode {
  const { t } = useTranslation('collections');
  if (!phone) return null;
  return (
    <ButtonLink to={`tel:${phone}`} variant="secondary" icon={Phone}>
      {t('call')}
    </ButtonLink>
  );
}
