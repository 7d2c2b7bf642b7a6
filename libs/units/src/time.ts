export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Africa/Lagos is UTC+1 all year, so no time-zone data is needed, on a server or on a phone. */
const LAGOS_OFFSET_MS = HOUR_MS;

/** An instant, as `Date.toISOString` writes it. These sort as text in the order of time. */
export type Instant = string;

export const periods = ['today', 'month', 'year'] as const;
export type Period = (typeof periods)[number];

export function addMs(at: Instant, ms: number): Instant {
  return new Date(Date.parse(at) + ms).toISOString();
}

export function msBetween(from: Instant, to: Instant): number {
  return Date.parse(to) - Date.parse(from);
}

/** `2027-01-01`: the day that it is in Lagos. */
export function lagosDay(at: Instant): string {
  return addMs(at, LAGOS_OFFSET_MS).slice(0, 10);
}

/** `2027-01` */
export function lagosMonth(at: Instant): string {
  return lagosDay(at).slice(0, 7);
}

export function addDays(day: string, days: number): string {
  return lagosDay(addMs(startOfLagosDay(day), days * DAY_MS));
}

/** `2027-01` after `2026-12`. */
export function nextMonth(month: string): string {
  return lagosMonth(addMs(startOfLagosDay(`${month}-01`), 31 * DAY_MS));
}

/** What a calendar and a clock in Lagos show. Monday is weekday 0. */
export function lagosClock(at: Instant): { weekday: number; minuteOfDay: number } {
  const wall = new Date(Date.parse(at) + LAGOS_OFFSET_MS);
  return { weekday: (wall.getUTCDay() + 6) % 7, minuteOfDay: wall.getUTCHours() * 60 + wall.getUTCMinutes() };
}

/** The instant at which a day such as `2027-01-01` begins in Lagos. */
export function startOfLagosDay(day: string): Instant {
  return addMs(`${day}T00:00:00.000Z`, -LAGOS_OFFSET_MS);
}

export function startOfPeriod(period: Period, now: Instant): Instant {
  const today = lagosDay(now);
  const firstDay = { today, month: `${today.slice(0, 7)}-01`, year: `${today.slice(0, 4)}-01-01` };
  return startOfLagosDay(firstDay[period]);
}

// `Intl.DateTimeFormat` takes a cheap phone a tenth of a second to set up, and its months vary by browser.
const ENGLISH_MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec';
const MONTHS: Record<string, string> = {
  pcm: 'Jen Feb Mach Epril Mee Jun Julai Ogost Sep Okt Nov Dis',
  ha: 'Jan Fab Mar Afi May Yun Yul Agu Sat Okt Nuw Dis',
  yo: 'Ṣẹ́rẹ́ Èrèlè Ẹrẹ̀nà Ìgbé Ẹ̀bibi Òkúdu Agẹmọ Ògún Owewe Ọ̀wàrà Bélú Ọ̀pẹ̀',
  ig: 'Jen Feb Maa Epr Mee Juu Jul Ọgọ Sep Ọkt Nov Dis',
};

/** `1 Jan 2027`, in Lagos. */
export function formatDate(at: Instant, language = 'en'): string {
  const wall = new Date(Date.parse(at) + LAGOS_OFFSET_MS);
  const month = (MONTHS[language] ?? ENGLISH_MONTHS).split(' ')[wall.getUTCMonth()];
  return `${wall.getUTCDate()} ${month} ${wall.getUTCFullYear()}`;
}

/** `00:30`, in Lagos. */
export function formatTime(at: Instant): string {
  return addMs(at, LAGOS_OFFSET_MS).slice(11, 16);
}

/** `1 Jan 2027, 00:30`, in Lagos. */
export function formatDateTime(at: Instant, language?: string): string {
  return `${formatDate(at, language)}, ${formatTime(at)}`;
}
