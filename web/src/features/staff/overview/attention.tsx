import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Card } from '../../../components/card.tsx';
import { Notice } from '../../../components/notice.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { consolePath, viewPath } from '../paths.ts';
import styles from './overview.module.css';

type Concern = { text: string; to: string };

/** Four services are asked apart, so that one being down hides nothing of the others. */
function useConcerns(): { concerns: Concern[]; pending: boolean; incomplete: boolean } {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  const position = trpc.operator.money.position.useQuery();
  const agents = trpc.operator.agents.attention.useQuery();
  const messages = trpc.operator.messages.attention.useQuery();
  const deliveries = trpc.operator.sales.deliveries.useQuery({ limit: 1 });
  const queries = [position, agents, messages, deliveries];

  const ofMoney = (position.data?.attention ?? []).map(({ problem, see }) => ({
    text: say(problem),
    to: see === 'float' || see === 'reconciliation' ? `#${see}` : viewPath('payouts', see),
  }));
  const ofSending = (messages.data?.problems ?? []).map((problem) => ({ text: say(problem), to: '#sms' }));
  const counted = [
    ['approvals', position.data?.approvalCount, consolePath('approvals')],
    ['unrecorded', position.data?.unrecordedCount, viewPath('payouts', 'batches')],
    ['flagged', agents.data?.flagged, viewPath('agents', 'flagged')],
    ['twins', agents.data?.twins, viewPath('agents', 'twins')],
    ['deliveries', deliveries.data?.items.length, consolePath('receiving')],
    ['unverified', agents.data?.unverified, viewPath('agents', 'unverified')],
    ['messages', messages.data?.unhandled, consolePath('messages')],
  ] as const;
  const others = counted.flatMap(([name, count, to]) =>
    count ? { text: t(`attention.${name}`, { count }), to } : [],
  );
  return {
    concerns: [...ofSending, ...ofMoney, ...others],
    pending: queries.some((query) => query.isPending),
    incomplete: queries.some((query) => query.isError),
  };
}

export function Attention(): ReactNode {
  const { t } = useTranslation('operator');
  const { concerns, pending, incomplete } = useConcerns();
  return (
    <Card title={t('attention.title')}>
      {incomplete && <Notice tone="bad">{t('attention.incomplete')}</Notice>}
      {concerns.length > 0 && (
        <ul className={styles.attention}>
          {concerns.map(({ text, to }) => (
            <li key={text}>
              <Link to={to} reloadDocument={to.startsWith('#')}>
                {text}
                <ChevronRight size={18} aria-hidden />
              </Link>
            </li>
          ))}
        </ul>
      )}
      {pending && <SkeletonRows count={2} />}
      {!pending && !incomplete && concerns.length === 0 && <Notice tone="good">{t('attention.none')}</Notice>}
    </Card>
  );
}
