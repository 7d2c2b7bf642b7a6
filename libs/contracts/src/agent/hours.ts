import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { foldText } from '@tunlo/units/text';
import * as z from 'zod';
import { parsedBy } from '../fields.ts';
import { type DayHours, everyDay, type Weekday, type WorkingHours, weekdays } from './week.ts';

const TIME = /^(\d{1,2})(?:[:.](\d\d)(?::00)?)? ?(?:([ap])\.?m\.?)?$/;

/** Reads `8:00`, `17.30` or `5pm`, and gives `HH:MM`. */
export function parseTimeOfDay(typed: string): Parsed<string> {
  const [, hours, minutes = '00', half] = TIME.exec(foldText(typed)) ?? [];
  const latestHour = half ? 12 : minutes === '00' ? 24 : 23;
  if (hours === undefined || Number(hours) > latestHour || Number(minutes) > 59) {
    return reject('agent.timeInvalid');
  }
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours) % 24;
  return accept(`${String(hour).padStart(2, '0')}:${minutes}`);
}

const timeOfDay = parsedBy(parseTimeOfDay, 'agent.timeMissing');

const dayHours = z.discriminatedUnion(
  'status',
  [
    z.object({ status: z.literal('24hours') }),
    z.object({ status: z.literal('closed') }),
    z
      .object({ status: z.literal('custom'), open: timeOfDay, close: timeOfDay })
      .refine(({ open, close }) => open !== close, { error: 'agent.timesEqual', path: ['close'] }),
  ],
  { error: 'agent.dayStatusUnknown' },
);

/** A day left out is closed. */
export const workingHours = z
  .partialRecord(z.enum(weekdays), dayHours, { error: 'agent.hoursInvalid' })
  .refine((days) => Object.keys(days).length > 0, { error: 'agent.fillAll' })
  .transform((days): WorkingHours => everyDay((day: Weekday): DayHours => days[day] ?? { status: 'closed' }));
