import type { Earnings } from '@tunlo/contracts/cart/money';
import type { MyBin } from '@tunlo/contracts/cart/views';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Money } from '../../../components/figures.tsx';
import { isToBeCollected } from '../../../lib/lines.ts';
import { useMyBin } from '../../../lib/offline/use-my-bin.ts';
import { sellPath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import styles from './home-strip.module.css';

type Step = { step: 'pick' | 'mend' | 'choose' | 'bring' | 'collect' | 'sell'; to?: string };

function nextStepOf(bin: MyBin): Step {
  const { lines, status, submission } = bin;
  const waiting = isToBeCollected(bin) ? 'collect' : 'bring';
  if (submission)
    return { step: status === 'validated' ? 'sell' : waiting, to: sellPath(submission.agentId) };
  if (lines.some(({ retired }) => retired)) return { step: 'mend', to: '/dashboard/bin' };
  return lines.length > 0 ? { step: 'choose', to: '/dashboard/get_agent' } : { step: 'pick' };
}

function NextStep(): ReactNode {
  const { t } = useTranslation('bin');
  const bin = useMyBin().data;
  if (!bin) return <p className={styles.next} />;
  const { step, to } = nextStepOf(bin);
  if (!to) return <p className={styles.next}>{t(`strip.${step}`)}</p>;
  return (
    <Link to={to} className={styles.next}>
      {t(`strip.${step}`)}
      <ChevronRight size={20} aria-hidden />
    </Link>
  );
}

function Sums({ earnings: { sales, earnedKobo, owedKobo, status } }: { earnings: Earnings }): ReactNode {
  const { t } = useTranslation('bin');
  if (sales === 0 && earnedKobo === 0) return <p className={styles.note}>{t('strip.first')}</p>;
  const trouble = status === 'failed' || status === 'held' || status === 'waiting' ? status : undefined;
  return (
    <>
      <Link to="/dashboard/payment" className={styles.sum} data-owed={owedKobo > 0}>
        {t(`strip.${trouble ?? 'coming'}`)} <Money kobo={owedKobo} size="lg" />
      </Link>
      <Link to="/dashboard/sell_history" className={styles.sum}>
        {t('strip.earned')} <Money kobo={earnedKobo} size="lg" />
      </Link>
    </>
  );
}

/** The seller's money and next step. It has its height before its figures come, so the products stay put. */
export function HomeStrip(): ReactNode {
  const { t } = useTranslation('bin');
  const { data: earnings, isError } = trpc.bin.earnings.useQuery();
  return (
    <section className={styles.strip} aria-label={t('strip.label')}>
      <div className={styles.sums}>
        {earnings ? (
          <Sums earnings={earnings} />
        ) : (
          isError && <p className={styles.note}>{t('strip.unknown')}</p>
        )}
      </div>
      <NextStep />
    </section>
  );
}
