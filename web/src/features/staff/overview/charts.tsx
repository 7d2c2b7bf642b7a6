import { formatNaira } from '@tunlo/units/money';
import { formatKg } from '@tunlo/units/weight';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './overview.module.css';

const HEIGHT = 100;
/** Even the smallest sale leaves a mark. */
const LEAST_MARK = 1;

function lengthOf(value: number, most: number): number {
  return value > 0 ? Math.max(LEAST_MARK, (HEIGHT * value) / most) : 0;
}

interface ColumnChartProps {
  points: { label: string; value: number }[];
  format: (value: number) => string;
}

export function ColumnChart({ points, format }: ColumnChartProps): ReactNode {
  const { t } = useTranslation('operator');
  const most = Math.max(...points.map(({ value }) => value));
  // A loss hangs below the line.
  const top = Math.max(0, most);
  const range = top - Math.min(0, ...points.map(({ value }) => value));
  const zero = range > 0 ? (HEIGHT * top) / range : HEIGHT;
  const peak = t('overview.peak', {
    value: format(most),
    when: points.find(({ value }) => value === most)?.label,
  });
  const ends = [...new Set([points[0], points[Math.floor(points.length / 2)], points.at(-1)])];
  return (
    <figure className={styles.columns}>
      <figcaption className="muted">{peak}</figcaption>
      <svg viewBox={`0 0 ${points.length} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label={peak}>
        {points.map(({ label, value }, index) => (
          <rect
            key={label}
            x={index + 0.15}
            width={0.7}
            y={zero - lengthOf(value, range)}
            height={lengthOf(Math.abs(value), range)}
            data-negative={value < 0}
          >
            <title>{t('overview.point', { when: label, value: format(value) })}</title>
          </rect>
        ))}
      </svg>
      <p className={`${styles.axis} muted`} aria-hidden>
        {ends.map((point) => (
          <span key={point?.label}>{point?.label}</span>
        ))}
      </p>
    </figure>
  );
}

export type Bar = { key?: string; label: string; kobo: number; grams?: number; tone?: 'money' };

/** Sums beside one another. The figures are text, so the bars themselves are decoration. */
export function BarChart({ bars }: { bars: Bar[] }): ReactNode {
  const most = Math.max(...bars.map(({ kobo }) => kobo));
  return (
    <ul className={styles.bars}>
      {bars.map(({ label, key = label, kobo, grams, tone }) => (
        <li key={key}>
          <p>
            <span>{label}</span>
            {grams !== undefined && <span className="muted">{formatKg(grams)}</span>}
            <strong>{formatNaira(kobo)}</strong>
          </p>
          <svg className={styles.bar} data-tone={tone} aria-hidden="true">
            <rect width={`${lengthOf(kobo, most)}%`} height="100%" />
          </svg>
        </li>
      ))}
    </ul>
  );
}
