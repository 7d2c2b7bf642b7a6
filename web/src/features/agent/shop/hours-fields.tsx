import { dayStatuses, type Weekday, weekdays } from '@tunlo/contracts/agent/week';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import styles from './hours-fields.module.css';
import type { AgentForm } from './typed-details.ts';

const tuesdayToFriday = weekdays.slice(1, 5);

function Day({ form, weekday }: { form: AgentForm; weekday: Weekday }): ReactNode {
  const { t } = useTranslation(['agents', 'common']);
  const day = t(`common:days.${weekday}`);
  const name = `workingHours.${weekday}` as const;
  const hours = form.watch(name);
  return (
    <div className={styles.day}>
      <strong className={styles.name}>{day}</strong>
      <SelectField
        label={t('form.statusOn', { day })}
        hideLabel
        options={dayStatuses.map((value) => ({ value, label: t(`form.status.${value}`) }))}
        {...form.field(`${name}.status`)}
      />
      {hours?.status === 'custom' && (
        <div className={styles.times}>
          <TextField label={t('form.opens', { day })} hideLabel type="time" {...form.field(`${name}.open`)} />
          <span className={styles.name} aria-hidden>
            {t('form.to')}
          </span>
          <TextField
            label={t('form.closes', { day })}
            hideLabel
            type="time"
            hint={hours.close && hours.close < hours.open && t('form.nextDay')}
            {...form.field(`${name}.close`)}
          />
        </div>
      )}
    </div>
  );
}

export function HoursFields({ form }: { form: AgentForm }): ReactNode {
  const { t } = useTranslation('agents');

  function copyMonday(): void {
    const monday = form.getValues('workingHours.Monday');
    for (const day of tuesdayToFriday)
      form.setValue(`workingHours.${day}`, monday && { ...monday }, { shouldValidate: true });
  }

  return (
    <Card title={t('form.hours')}>
      <div className={styles.week}>
        {weekdays.map((weekday) => (
          <Day key={weekday} form={form} weekday={weekday} />
        ))}
      </div>
      <Button variant="quiet" icon={Copy} onClick={copyMonday}>
        {t('form.copyMonday')}
      </Button>
    </Card>
  );
}
