import { type WorkingHours, weekdays } from '@tunlo/contracts/agent/week';
import { lagosClock, startOfLagosDay } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useToday } from '../lib/use-today.ts';
import styles from './weekly-hours.module.css';

export function WeeklyHours({ hours }: { hours: WorkingHours }): ReactNode {
  const { t } = useTranslation('common');
  const today = weekdays[lagosClock(startOfLagosDay(useToday())).weekday];
  return (
    <dl className={styles.week}>
      {weekdays.map((day) => {
        const times = hours[day];
        return (
          <div key={day} aria-current={day === today ? 'date' : undefined}>
            <dt>{t(`days.${day}`)}</dt>
            <dd>
              {times.status === 'custom'
                ? t('hours.custom', { open: times.open, close: times.close })
                : t(`hours.${times.status}`)}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
