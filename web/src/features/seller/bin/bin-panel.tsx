import type { MyBin } from '@tunlo/contracts/cart/views';
import { ShoppingBasket } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Badge } from '../../../components/badge.tsx';
import { Facts } from '../../../components/card.tsx';
import { Money, Weight } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { ProductPicture } from '../../../components/product-picture.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { acceptedLines } from '../../../lib/lines.ts';
import { useMyBin } from '../../../lib/offline/use-my-bin.ts';
import { useWiderThan } from '../../../lib/use-browser-state.ts';
import { useName } from '../../../lib/use-words.ts';
import { ClearAll, LineWeight, NextStep, RemoveLine } from './bin-controls.tsx';
import styles from './bin-panel.module.css';
import { type BinControls, useBin } from './use-bin.ts';

function Panel({ bin, controls }: { bin: MyBin; controls: BinControls }): ReactNode {
  const { t } = useTranslation('bin');
  const nameOf = useName();
  const count = acceptedLines(bin).length;
  return (
    <>
      <div className={styles.top}>
        <h2>{t('panelTitle')}</h2>
        <Badge tone="good">{t('count', { count })}</Badge>
      </div>
      {bin.lines.length === 0 ? (
        <p className={styles.empty}>
          <ShoppingBasket size={32} aria-hidden />
          {t('empty')}
        </p>
      ) : (
        <ul className={styles.lines}>
          {bin.lines.map((line) => (
            <li key={line.productId}>
              <ProductPicture image={line.image}>
                <span className={styles.name}>{nameOf(line.names)}</span>
                <Money kobo={line.amountKobo} />
              </ProductPicture>
              <Row spread gap="sm">
                <LineWeight line={line} controls={controls} />
                <RemoveLine line={line} controls={controls} />
              </Row>
            </li>
          ))}
        </ul>
      )}
      <Facts
        facts={[
          { label: t('totalItems'), value: count },
          { label: t('totalWeight'), value: <Weight grams={bin.weightGrams} /> },
          { label: t('total'), value: <Money kobo={bin.totalKobo} size="lg" /> },
        ]}
      />
      <NextStep bin={bin} />
      <ClearAll bin={bin} controls={controls} />
    </>
  );
}

function Bar(): ReactNode {
  const { t } = useTranslation('bin');
  const bin = useMyBin().data;
  if (!bin?.lines.length) return null;
  return (
    <div className={styles.bar}>
      <Link to="/dashboard/bin">
        <span className={styles.count}>{t('count', { count: acceptedLines(bin).length })}</span>{' '}
        <Money kobo={bin.totalKobo} size="lg" />
      </Link>
      <NextStep bin={bin} variant="money" />
    </div>
  );
}

function Aside(): ReactNode {
  const { t } = useTranslation('bin');
  const controls = useBin();
  const loading = <SkeletonRows count={3} />;
  return (
    <aside className={styles.panel} aria-label={t('panelTitle')}>
      <Suspense fallback={loading}>
        <QueryState query={controls.query} failure={t('failed.get')} loading={loading}>
          {(bin) => <Panel bin={bin} controls={controls} />}
        </QueryState>
      </Suspense>
    </aside>
  );
}

/** Keeps the bin in view: a panel beside the page on a desk, and a bar under the thumb on a phone. */
export function WithBinPanel({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.layout}>
      <div>{children}</div>
      {useWiderThan(1200) ? <Aside /> : <Bar />}
    </div>
  );
}
