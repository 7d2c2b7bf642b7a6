import { type Grade, grades } from '@tunlo/contracts/notification/grades';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { sumOf } from '@tunlo/units/money';
import type { Connection } from 'mongoose';
import * as z from 'zod';

/** A day in Lagos, with its count of the SMS sent in each grade, and of those that a limit kept back for good. */
const schema = z.object({ id: z.string(), counts: z.record(z.string(), z.int()) });
export type SmsDay = z.infer<typeof schema>;

export type Counted = Grade | 'withheld';

export type SmsDays = {
  add(day: string, each: readonly Counted[]): Promise<void>;
  sentOn(day: string): Promise<number>;
  /** `2027-01` */
  inMonth(month: string): Promise<SmsDay[]>;
};

export function openSmsDays(db: Connection): SmsDays {
  const rows = openCollection(db, { name: 'sms_days', schema });
  return {
    async add(day, each) {
      const $inc: Record<string, number> = {};
      for (const name of each) $inc[`counts.${name}`] = ($inc[`counts.${name}`] ?? 0) + 1;
      if (each.length > 0) await rows.model.updateOne({ _id: day }, { $inc }, { upsert: true });
    },
    async sentOn(day) {
      const row = await rows.get(day);
      return sumOf(grades, (grade) => row?.counts[grade] ?? 0);
    },
    inMonth: (month) => rows.find({ _id: { $gte: `${month}-01`, $lte: `${month}-31` } }, { limit: 31 }),
  };
}
