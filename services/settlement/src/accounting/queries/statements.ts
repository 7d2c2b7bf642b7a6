import type { Days } from '@tunlo/contracts/days';
import type {
  BalanceSheet,
  BookMonth,
  Margins,
  ProfitAndLoss,
  VatReport,
} from '@tunlo/contracts/settlement/accounting';
import type { Context } from '../../context.ts';
import { isClosed, monthOf, monthsBack } from '../domain/periods.ts';
import {
  balanceSheetOf,
  marginsOf,
  profitAndLossOf,
  resultOf,
  vatReportOf,
  within,
} from '../domain/statements.ts';
import { materialTotalsOver, reading, totalsOver } from './totals.ts';

export function profitAndLoss(context: Context, days: Days): Promise<ProfitAndLoss> {
  return reading(context, days, async (covered) =>
    profitAndLossOf(covered, await totalsOver(context, covered)),
  );
}

export function balanceSheet(context: Context, { to }: Days): Promise<BalanceSheet> {
  return reading(context, { to }, async (covered) =>
    balanceSheetOf(covered, await totalsOver(context, covered)),
  );
}

export function margins(context: Context, days: Days): Promise<Margins> {
  return reading(context, days, async (covered) =>
    marginsOf(covered, await totalsOver(context, covered), await materialTotalsOver(context, covered)),
  );
}

export function vatReport(context: Context, days: Days): Promise<VatReport> {
  return reading(context, days, async (covered) =>
    vatReportOf(
      covered,
      await totalsOver(context, covered),
      await totalsOver(context, { ...covered, from: null }),
    ),
  );
}

export function bookMonths(context: Context): Promise<BookMonth[]> {
  return reading(context, {}, async (covered, closedThrough) => {
    const totals = await totalsOver(context, covered);
    const running = monthOf(covered.to);
    const [first = running] = totals.map(({ period }) => monthOf(period)).sort();
    return monthsBack(running, first).map((month): BookMonth => {
      const ifOpen = month === running ? 'running' : 'over';
      const status = isClosed(month, closedThrough) ? 'closed' : ifOpen;
      return { month, status, ...resultOf(within(totals, month)) };
    });
  });
}
