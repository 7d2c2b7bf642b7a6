import { weekdays } from '@tunlo/contracts/agent/week';
import { hoursOf, type Slot } from '@tunlo/contracts/cart/collection';
import { addDays, formatDate, lagosClock, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import { useTranslation } from 'react-i18next';

interface SlotWords {
  day: (date: string) => string;
  half: (slot: Slot) => string;
  slot: (slot: Slot) => string;
}

export const today = (): string => lagosDay(new Date().toISOString());

export function useSlotWords(): SlotWords {
  const { t, i18n } = useTranslation(['collections', 'common']);

  function day(date: string): string {
    if (date === today()) return t('today');
    if (date === addDays(today(), 1)) return t('tomorrow');
    const start = startOfLagosDay(date);
    const weekday = weekdays[lagosClock(start).weekday] ?? 'Monday';
    return `${t(`common:days.${weekday}`)} ${formatDate(start, i18n.language)}`;
  }

  const half = (slot: Slot): string => t(slot.window, hoursOf(slot));
  return { day, half, slot: (slot) => `${day(slot.date)} · ${half(slot)}` };
}
