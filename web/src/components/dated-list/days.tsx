import {
  addMs,
  DAY_MS,
  formatDate,
  formatTime,
  type Instant,
  lagosDay,
  startOfLagosDay,
} from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useToday } from '../../lib/use-today.ts';
import styles from './dated-table.module.css';

/** Each day in Lagos with its rows, in the order in which they came. */
export function groupByDay<Row>(rows: readonly Row[], dateOf: (row: Row) => Instant): [string, Row[]][] {
  const days = new Map<string, Row[]>();
  for (const row of rows) {
    const day = lagosDay(dateOf(row));
    days.set(day, [...(days.get(day) ?? []), row]);
  }
  return [...days];
}

export function DayName({ day }: { day: string }): ReactNode {
  const { t, i18n } = useTranslation(['lists', 'common']);
  const now = startOfLagosDay(useToday());
  const near = { [lagosDay(now)]: t('common:period.today'), [lagosDay(addMs(now, -DAY_MS))]: t('yesterday') };
  return <time dateTime={day}>{near[day] ?? formatDate(startOfLagosDay(day), i18n.language)}</time>;
}

/** A row's date and time. A phone leaves the date to the heading above. */
export function RowTime({ at, timeOnly = false }: { at: Instant; timeOnly?: boolean }): ReactNode {
  const { language } = useTranslation().i18n;
  return (
    <time className={styles.time} dateTime={at}>
      {!timeOnly && <span className={styles.date}>{formatDate(at, language)}, </span>}
      {formatTime(at)}
    </time>
  );
}
