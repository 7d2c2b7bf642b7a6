import type { Covered } from '@tunlo/contracts/settlement/accounting';
import { formatPeriod } from '@tunlo/units/format-period';
import { formatNaira } from '@tunlo/units/money';
import { Download, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Badge } from '../../../components/badge.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Money } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { ColumnChart } from '../overview/charts.tsx';
import styles from './books.module.css';
import { queryOf } from './figures.ts';

export interface StatementLine {
  label: string;
  kobo: number;
  /** Where the entries behind it are. */
  to?: string;
  isTotal?: boolean;
}

export function Lines({ lines }: { lines: StatementLine[] }): ReactNode {
  return (
    <ul className={styles.lines}>
      {lines.map(({ label, kobo, to, isTotal }) => {
        const line = (
          <>
            <span>{label}</span> <Money kobo={kobo} />
          </>
        );
        return (
          <li key={label} data-total={isTotal}>
            {to ? <Link to={to}>{line}</Link> : <p>{line}</p>}
          </li>
        );
      })}
    </ul>
  );
}

interface CoverProps {
  covered: Covered;
  report: 'profit-and-loss' | 'balance-sheet' | 'margins' | 'vat';
}

/** What a statement covers, whether that can still change, and its download. */
export function Cover({ covered: { from, to, isClosed }, report }: CoverProps): ReactNode {
  const { t } = useTranslation('books');
  const wording = report === 'balance-sheet' ? 'at' : from ? 'between' : 'upTo';
  return (
    <Row spread>
      <Row gap="sm">
        <span>{t(`covered.${wording}`, { from: from && formatPeriod(from), to: formatPeriod(to) })}</span>
        <Badge tone={isClosed ? 'good' : 'neutral'} icon={isClosed ? Lock : undefined}>
          {t(isClosed ? 'covered.closed' : 'covered.open')}
        </Badge>
      </Row>
      <ButtonLink
        variant="secondary"
        icon={Download}
        to={`/reports/${report}.csv?${queryOf({ from, to })}`}
        reloadDocument
      >
        {t('csv')}
      </ButtonLink>
    </Row>
  );
}

export function OverTime({
  title,
  series,
}: {
  title: string;
  series: { period: string; kobo: number }[];
}): ReactNode {
  if (series.length < 2 || series.every(({ kobo }) => kobo === 0)) return null;
  const points = series.map(({ period, kobo }) => ({ label: formatPeriod(period), value: kobo }));
  return (
    <Card title={title}>
      <ColumnChart points={points} format={formatNaira} />
    </Card>
  );
}
