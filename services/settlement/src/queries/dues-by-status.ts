import type { Days } from '@tunlo/contracts/days';
import type { QueueRequest } from '@tunlo/contracts/page';
import type { DuesByStatus } from '@tunlo/contracts/settlement/dues';
import type { DueStatus } from '@tunlo/contracts/settlement/events';
import type { Context } from '../context.ts';
import { dueViewPage } from './due-views.ts';
import { dueTotals } from './position.ts';
import { catchUpFigures } from './reports.ts';

/** The totals of all time are kept as figures, so only a period's are added up. */
async function totalsOf(context: Context, status: DueStatus, days: Days): Promise<DuesByStatus['totals']> {
  if (days.from || days.to) return context.store.dues.totalsByStatus(status, days);
  await catchUpFigures(context);
  return (await dueTotals(context))[status];
}

export async function duesByStatus(
  context: Context,
  { status, ...request }: QueueRequest & Days & { status: DueStatus },
): Promise<DuesByStatus> {
  const [page, totals] = await Promise.all([
    context.store.dues.pageByStatus(status, request),
    request.cursor ? undefined : totalsOf(context, status, request),
  ]);
  return { ...(await dueViewPage(context, page, 'operator')), totals };
}
