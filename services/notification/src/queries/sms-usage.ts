import { grades } from '@tunlo/contracts/notification/grades';
import type { SmsUsage } from '@tunlo/contracts/notification/views';
import { sumOf } from '@tunlo/units/money';
import { lagosDay, lagosMonth } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import type { Budget } from '../domain/budget.ts';
import type { Counted } from '../store/sms-days.ts';

export async function smsBudget({ store, clock, settings }: Context): Promise<Budget> {
  return { spent: await store.smsDays.sentOn(lagosDay(clock.now())), most: settings.SMS_DAILY_BUDGET };
}

export async function smsUsage(context: Context): Promise<SmsUsage> {
  const month = lagosMonth(context.clock.now());
  const [days, today] = await Promise.all([context.store.smsDays.inMonth(month), smsBudget(context)]);
  const total = (name: Counted): number => sumOf(days, ({ counts }) => counts[name] ?? 0);
  return {
    month,
    sent: sumOf(grades, total),
    byGrade: grades.map((grade) => ({ grade, sent: total(grade) })),
    withheld: total('withheld'),
    sentToday: today.spent,
    dailyBudget: today.most,
  };
}
