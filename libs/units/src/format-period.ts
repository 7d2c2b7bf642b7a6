import { formatDate, startOfLagosDay } from './time.ts';

/** `31 Jan 2027` for the day `2027-01-31`, and `Jan 2027` for the month `2027-01`, in English. */
export function formatPeriod(dayOrMonth: string): string {
  if (dayOrMonth.length > 'yyyy-mm'.length) return formatDate(startOfLagosDay(dayOrMonth));
  return formatPeriod(`${dayOrMonth}-01`).replace('1 ', '');
}
