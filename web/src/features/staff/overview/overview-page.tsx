import type { Position, Reconciliation } from '@tunlo/contracts/settlement/reports';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Card, Facts } from '../../../components/card.tsx';
import { Money } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { type Bar, BarChart } from './charts.tsx';
import styles from './overview.module.css';
import { SmsCard } from './sms-card.tsx';
import { Trade } from './trade.tsx';

function Float({
  provider,
  floatKobo,
  owedToSellersKobo,
  owedToAgentsKobo,
  advancedByAgentsKobo,
}: Position): ReactNode {
  const { t } = useTranslation('operator');
  const owed: Bar = { label: t('float.owed'), kobo: owedToSellersKobo + owedToAgentsKobo, tone: 'money' };
  return (
    <>
      <BarChart bars={floatKobo === null ? [owed] : [{ label: t('float.balance'), kobo: floatKobo }, owed]} />
      {floatKobo === null && <p className="muted">{t(`float.unknown.${provider}`)}</p>}
      {floatKobo !== null && floatKobo < owed.kobo && (
        <Notice tone="bad">{t('float.topUp', { shortKobo: owed.kobo - floatKobo })}</Notice>
      )}
      <Facts
        facts={[
          { label: t('float.toSellers'), value: <Money kobo={owedToSellersKobo} /> },
          { label: t('float.toAgents'), value: <Money kobo={owedToAgentsKobo} /> },
          { label: t('float.advanced'), value: <Money kobo={advancedByAgentsKobo} /> },
        ]}
      />
    </>
  );
}

function LastRun({ run }: { run: Reconciliation | null }): ReactNode {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  if (!run) return <p>{t('reconciliation.never')}</p>;
  const { differenceCount: count, salesChecked, transfersChecked } = run;
  const differences = [...new Set(run.differences.map(say))];
  return (
    <>
      <Notice
        tone={count > 0 ? 'bad' : 'good'}
        title={count > 0 ? t('reconciliation.differences', { count }) : t('reconciliation.clean')}
      >
        {t('reconciliation.checked', { at: run.finishedAt ?? run.startedAt, salesChecked, transfersChecked })}
        {run.since && ` ${t('reconciliation.since', { at: run.since })}`}
      </Notice>
      {count > 0 && (
        <ul className={styles.differences}>
          {differences.map((difference) => (
            <li key={difference}>{difference}</li>
          ))}
        </ul>
      )}
    </>
  );
}

export function OverviewPage(): ReactNode {
  const { t } = useTranslation('operator');
  const position = trpc.operator.money.position.useQuery();
  const reconciliation = trpc.operator.money.lastReconciliation.useQuery();
  // A row of To do names a card, and the router does not go to it.
  const { hash } = useLocation();
  useEffect(() => {
    document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [hash]);
  return (
    <Page title={t('sections.overview')}>
      <div className={styles.pair}>
        <div id="float" className={styles.pair}>
          <Card title={t('float.title')}>
            <QueryState query={position} loading={<SkeletonRows count={3} />}>
              {(now) => <Float {...now} />}
            </QueryState>
          </Card>
        </div>
        <div id="sms" className={styles.pair}>
          <SmsCard />
        </div>
      </div>
      <div id="reconciliation">
        <Card title={t('reconciliation.title')}>
          <QueryState query={reconciliation} loading={<SkeletonRows count={1} />}>
            {(run) => <LastRun run={run} />}
          </QueryState>
        </Card>
      </div>
      <Trade />
    </Page>
  );
}
