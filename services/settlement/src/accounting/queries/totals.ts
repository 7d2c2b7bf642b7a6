import type { Days } from '@tunlo/contracts/days';
import type { Covered } from '@tunlo/contracts/settlement/accounting';
import { lagosDay } from '@tunlo/units/time';
import type { Context } from '../../context.ts';
import { type Figure, figureId, keysOf } from '../../domain/figures.ts';
import { catchUpFigures } from '../../queries/reports.ts';
import { type Dates, isClosed, runsOver } from '../domain/periods.ts';
import type { MaterialTotal, Total } from '../domain/statements.ts';

function figuresOver({ store }: Context, kind: 'posted' | 'margin', dates: Dates): Promise<Figure[]> {
  return store.figures.inRanges(
    runsOver(dates).map(({ unit, first, last }) => [figureId(kind, unit, first), figureId(kind, unit, last)]),
  );
}

export async function totalsOver(context: Context, dates: Dates): Promise<Total[]> {
  return (await figuresOver(context, 'posted', dates)).map((figure) => {
    const [, period = '', account = '', kind = ''] = keysOf(figure);
    return { period, account, kind, kobo: figure.kobo ?? 0 };
  });
}

export async function materialTotalsOver(context: Context, dates: Dates): Promise<MaterialTotal[]> {
  return (await figuresOver(context, 'margin', dates)).map((figure) => {
    const [, period = '', account = '', id = ''] = keysOf(figure);
    const { names, kobo = 0, grams = 0 } = figure;
    return { period, account, product: { id, name: names?.en ?? id }, kobo, grams };
  });
}

/** Reads the totals as they stand at one moment, so that a statement balances while entries are being added. */
export async function reading<T>(
  context: Context,
  { from, to }: Days,
  read: (covered: Covered, closedThrough: string | null) => Promise<T>,
): Promise<T> {
  const today = lagosDay(context.clock.now());
  const last = to ?? (from && from > today ? from : today);
  // Read before the totals, so that what is called closed is whole.
  const closedThrough = await context.store.closing.read();
  await catchUpFigures(context);
  const covered = { from: from ?? null, to: last, isClosed: isClosed(last, closedThrough) };
  return context.transact(() => read(covered, closedThrough));
}
