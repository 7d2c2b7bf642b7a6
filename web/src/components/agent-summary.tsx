import type { AgentCard } from '@tunlo/contracts/agent/views';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { BadgeCheck, Navigation, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './agent-summary.module.css';
import { Avatar } from './avatar.tsx';
import { Badge } from './badge.tsx';
import { ButtonLink } from './button.tsx';
import { Row } from './layout.tsx';
import { Stars } from './stars.tsx';

export function AgentSummary({ agent }: { agent: AgentCard }): ReactNode {
  const { t } = useTranslation('common');
  const { average, count } = agent.rating;
  return (
    <div className={styles.summary}>
      <Avatar name={agent.username} />
      <div className={styles.words}>
        <strong>{agent.username}</strong>
        <span className="muted">
          <Stars value={average} /> {count > 0 ? t('agent.ratings', { average, count }) : t('agent.unrated')}
        </span>
        <Row gap="sm">
          {agent.verified && (
            <Badge tone="good" icon={BadgeCheck}>
              {t('agent.verified')}
            </Badge>
          )}
          <Badge tone={agent.openNow ? 'good' : 'neutral'}>
            {agent.takingBins ? t(agent.openNow ? 'agent.open' : 'agent.closed') : t('agent.notBuying')}
          </Badge>
        </Row>
      </div>
    </div>
  );
}

type Destination = Pick<AgentCard, 'location' | 'streetAddress' | 'lga' | 'state'>;

export function directionsTo({ location, streetAddress, lga, state }: Destination): string {
  const destination = location
    ? `${location.lat},${location.lng}`
    : `${streetAddress}, ${lga}, ${state}, Nigeria`;
  return `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination })}`;
}

export function AgentContact({ agent }: { agent: AgentCard }): ReactNode {
  const { t } = useTranslation('common');
  return (
    <div className={styles.contact}>
      <ButtonLink to={`tel:${agent.phoneNumber}`} variant="secondary" icon={Phone}>
        {t('agent.call', { phone: formatPhone(agent.phoneNumber) })}
      </ButtonLink>
      <ButtonLink
        to={directionsTo(agent)}
        target="_blank"
        rel="noreferrer"
        variant="secondary"
        icon={Navigation}
      >
        {t('agent.directions')}
      </ButtonLink>
    </div>
  );
}
