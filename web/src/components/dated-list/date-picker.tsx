import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classNames } from '../../lib/class-names.ts';
import { type DateChoice, dateChoices, type End, LAST_DAY } from '../../lib/date-choice.ts';
import type { DateFilter } from '../../lib/use-date-filter.ts';
import { usePhrase } from '../../lib/use-words.ts';
import { Stack } from '../layout.tsx';
import { Notice } from '../notice.tsx';
import segments from '../segments.module.css';
import { TextField } from '../text-field.tsx';
import styles from './date-picker.module.css';

function DayField({ filter, end }: { filter: DateFilter; end: End }): ReactNode {
  const { t } = useTranslation('lists');
  const say = usePhrase();
  const problem = filter.problems[end];
  return (
    <TextField
      type="date"
      max={LAST_DAY}
      label={t(end)}
      error={problem && say(problem)}
      value={filter.days[end] ?? ''}
      onChange={({ target }) => filter.setDay(end, target.value)}
    />
  );
}

export function DatePicker({ filter }: { filter: DateFilter }): ReactNode {
  const { t } = useTranslation(['lists', 'common']);
  const nameOf = (choice: DateChoice): string =>
    choice === 'week' || choice === 'dates' ? t(choice) : t(`common:period.${choice}`);
  return (
    <Stack gap="sm">
      <fieldset
        className={classNames(segments.segments, styles.choices)}
        aria-label={t('common:period.label')}
      >
        {dateChoices.map((choice) => (
          <button
            key={choice}
            type="button"
            className={segments.segment}
            aria-pressed={choice === filter.choice}
            onClick={() => filter.choose(choice)}
          >
            {nameOf(choice)}
          </button>
        ))}
      </fieldset>
      {filter.choice === undefined && <Notice tone="bad">{t('unknown')}</Notice>}
      {filter.choice === 'dates' && (
        <div className={styles.days}>
          <DayField filter={filter} end="from" />
          <DayField filter={filter} end="to" />
        </div>
      )}
    </Stack>
  );
}
