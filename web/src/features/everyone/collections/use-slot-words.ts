import { weekdays } from '@tunlo/contracts/agent/week';
import { hoursOf, type Slot } from '@tunlo/contracts/cart/collection';
import { addDays, formatDate, lagosClock, startOfLagosDay } from '@tunlo/units/time';
import { useTranslation } from 'react-i18next';
import { useToday } from '../../../lib/use-today.ts';

interface SlotWords {
  day: (date: string) => string;
  half: (slot: Slot) => string;
  slot: (slot: Slot) => string;
}

export function useSlotWords(): SlotWords {
  const { t, i18n } = useTranslation(['collections', 'common']);
  const today = useToday();

  function day(date: string): string {
    if (date === today) return t('today');
    if (date === addDays(today, 1)) return t('tomorrow');
    const start = startOfLagosDay(date);
    const weekday = weekdays[lagosClock(start).weekday] ?? 'Monday';
    return `${t(`common:days.${weekday}`)} ${formatDate(start, i18n.language)}`;
  }

  const half = (slot: Slot): string => t(slot.window, hoursOf(slot));
  return { day, half, slot: (slot) => `${day(slot.date)} · ${half(slot)}` };
}
