import { ClipboardList, FileText, HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { Columns } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { WhereToDeliver } from '../../../components/where-to-deliver.tsx';
import { LOADS_PATH, walkInPath } from '../../../lib/paths.ts';
import { SUMMARY_PATH } from './paths.ts';
import { CashTile, OwedTile, RoomTile, RoundTile, StockTile } from './tiles.tsx';
import styles from './today.module.css';
import { Waiting } from './waiting.tsx';

export function TodayScreen(): ReactNode {
  const { t } = useTranslation('today');
  return (
    <Page title={t('title')}>
      <div className={styles.columns}>
        <div className={styles.tiles}>
          <ButtonLink to={walkInPath()} icon={HandCoins} block className={styles.walkIn}>
            {t('walkIn')}
          </ButtonLink>
          <Waiting />
          <RoundTile />
        </div>
        <div className={styles.tiles}>
          <CashTile />
          <OwedTile />
          <RoomTile />
          <StockTile />
          <Columns>
            <ButtonLink to={SUMMARY_PATH} variant="secondary" icon={ClipboardList}>
              {t('summary.title')}
            </ButtonLink>
            <ButtonLink to={LOADS_PATH} variant="secondary" icon={FileText}>
              {t('loads')}
            </ButtonLink>
          </Columns>
          <WhereToDeliver title={t('whereToDeliver')} />
        </div>
      </div>
    </Page>
  );
}
