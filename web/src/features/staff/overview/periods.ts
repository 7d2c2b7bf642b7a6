import type { Period } from '@tunlo/units/time';

/** A day in the period that is `steps` after the one that holds `day`. */
export function stepDay(day: string, period: Period, steps: number): string {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  const moved = {
    today: Date.UTC(year, month - 1, date + steps),
    month: Date.UTC(year, month - 1 + steps),
    year: Date.UTC(year + steps, 0),
  };
  return new Date(moved[period]).toISOString().slice(0, 10);
}

const styles = {
  today: { day: 'numeric', month: 'short', year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  year: { year: 'numeric' },
  dayOnAxis: { day: 'numeric', month: 'short' },
  monthOnAxis: { month: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Names the period that holds a day (`2027-01-31`) or a month (`2027-01`). */
export function namePeriod(when: string, style: keyof typeof styles): string {
  return new Date(when).toLocaleDateString('en-GB', { ...styles[style], timeZone: 'UTC' });
}

export function nameOnAxis(dayOrMonth: string): string {
  return namePeriod(dayOrMonth, dayOrMonth.length > 'yyyy-mm'.length ? 'dayOnAxis' : 'monthOnAxis');
}
