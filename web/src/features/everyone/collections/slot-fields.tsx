import { bookableDays, dayHalves, hoursOf, type Slot } from '@tunlo/contracts/cart/collection';
import { addDays } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChoiceGroup, Radio } from '../../../components/choice.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { lagosToday, useToday } from '../../../lib/use-today.ts';
import { useSlotWords } from './use-slot-words.ts';

/** Those that have not ended. */
function openSlots(): Slot[] {
  const now = new Date().toISOString();
  return bookableDays(now)
    .flatMap((date) => dayHalves.map((window) => ({ date, window })))
    .filter((slot) => hoursOf(slot).to > now);
}

/** The wanted slot, or else what is left of its day, or else tomorrow morning. */
export function openSlotNear(wanted?: Slot): Slot {
  const sameDay = openSlots().filter(({ date }) => date === wanted?.date);
  const found = sameDay.find(({ window }) => window === wanted?.window) ?? sameDay[0];
  return found ?? { date: addDays(lagosToday(), 1), window: 'morning' };
}

/** As `openSlotNear`, for a form that may be left open past midnight. */
export function useOpenSlot(wanted: Slot): Slot {
  useToday();
  return openSlotNear(wanted);
}

export function SlotFields({ value, onChange }: { value: Slot; onChange: (slot: Slot) => void }): ReactNode {
  const { t } = useTranslation('collections');
  const words = useSlotWords();
  const slots = openSlots();
  const dates = [...new Set(slots.map(({ date }) => date))];
  return (
    <>
      <SelectField
        label={t('day')}
        options={dates.map((date) => ({ value: date, label: words.day(date) }))}
        value={value.date}
        onChange={({ target }) => onChange(openSlotNear({ ...value, date: target.value }))}
      />
      <ChoiceGroup label={t('time')}>
        {slots
          .filter(({ date }) => date === value.date)
          .map((slot) => (
            <Radio
              key={slot.window}
              name="window"
              label={words.half(slot)}
              checked={slot.window === value.window}
              onChange={() => onChange(slot)}
            />
          ))}
      </ChoiceGroup>
    </>
  );
}
