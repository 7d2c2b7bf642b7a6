import type { Page } from '@tunlo/contracts/page';
import { startOfLagosDay } from '@tunlo/units/time';
import { type ChosenDates, type DateChoice, type End, readDates } from './date-choice.ts';
import { useAddress } from './use-address.ts';
import { useToday } from './use-today.ts';

export interface DateFilter extends ChosenDates {
  /** Whether the address asks for anything but the whole list. */
  isSet: boolean;
  /** The options of the list's `useInfiniteQuery`. */
  paging: { enabled: boolean; getNextPageParam: (page: Page<unknown>) => string | null };
  choose: (choice: DateChoice) => void;
  setDay: (end: End, day: string) => void;
}

/** A list's dates. They live in the address alone, so every caller on a screen has the same ones. */
export function useDateFilter(): DateFilter {
  const [params, change] = useAddress();
  const chosen = readDates(params, startOfLagosDay(useToday()));
  return {
    ...chosen,
    isSet: !chosen.isValid || Boolean(chosen.days.from || chosen.days.to),
    paging: { enabled: chosen.isValid, getNextPageParam: (page) => page.nextCursor },
    choose(choice: DateChoice): void {
      if (choice !== chosen.choice) change({ period: choice === 'all' ? '' : choice, from: '', to: '' });
    },
    // Typing a year passes through several days, and Back should not.
    setDay: (end: End, day: string): void => change({ period: 'dates', [end]: day }, { replace: true }),
  };
}
