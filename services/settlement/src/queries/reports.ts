import { type Days, spanOf } from '@tunlo/contracts/days';
import { mapPage, type Page, type PageRequest } from '@tunlo/contracts/page';
import type { NumberedEntry } from '@tunlo/contracts/settlement/accounting';
import type { LedgerEntry, Overview, SaleRow, TonnageRow, Volume } from '@tunlo/contracts/settlement/reports';
import { lagosDay, type Period } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { type Figure, figureId, keysOf } from '../domain/figures.ts';
import { foldFigures } from '../jobs/jobs.ts';

/** Under a flood of sales, a reader takes totals that are moments old instead of waiting for them. */
const MOST_FOLDS_FOR_A_READ = 10;

type ReportRequest = PageRequest & Days;

export async function catchUpFigures(context: Context): Promise<void> {
  for (let folds = 0; folds < MOST_FOLDS_FOR_A_READ; folds += 1) {
    if ((await foldFigures(context)) !== 'more') return;
  }
}

function volumeOf({ count = 0, grams = 0, kobo = 0 }: Partial<Figure> = {}): Volume {
  return { sales: count, weightGrams: grams, totalKobo: kobo };
}

function largestFirst<T>(
  figures: readonly Figure[],
  label: (key: string, figure: Figure) => T,
): (Volume & T)[] {
  return figures
    .filter(({ count }) => count !== 0)
    .map((figure) => ({ ...volumeOf(figure), ...label(keysOf(figure)[1] ?? '', figure) }))
    .sort((a, b) => b.totalKobo - a.totalKobo);
}

/** The months of a year such as `2027`, or the days of a month such as `2027-01`. */
function partsOf(whole: string): string[] {
  const [year = 0, month] = whole.split('-').map(Number);
  const length = month ? new Date(Date.UTC(year, month, 0)).getUTCDate() : 12;
  return Array.from({ length }, (_, index) => `${whole}-${String(index + 1).padStart(2, '0')}`);
}

export async function overview(context: Context, input: { period: Period; on?: string }): Promise<Overview> {
  const { figures } = context.store;
  const day = input.on ?? lagosDay(context.clock.now());
  const period = { today: day, month: day.slice(0, 7), year: day.slice(0, 4) }[input.period];
  const charted = period.slice(0, 7);
  await catchUpFigures(context);
  const [totals, profitChanges, materials, states] = await Promise.all([
    figures.startingWith(figureId('total', charted)),
    figures.startingWith(figureId('profitChange', period)),
    figures.startingWith(figureId('material', period, '')),
    figures.startingWith(figureId('state', period, '')),
  ]);
  const totalOf = (key: string): Figure | undefined => totals.find(({ id }) => id === figureId('total', key));
  const profitChange = profitChanges.find(({ id }) => id === figureId('profitChange', period));
  const profitKobo = (totalOf(period)?.profitKobo ?? 0) + (profitChange?.kobo ?? 0);
  return {
    totals: { ...volumeOf(totalOf(period)), profitKobo },
    series: partsOf(charted).map((part) => ({ period: part, ...volumeOf(totalOf(part)) })),
    materials: largestFirst(materials, (productId, { names = { en: productId } }) => ({ productId, names })),
    states: largestFirst(states, (state) => ({ state })),
  };
}

export async function salesReport({ store }: Context, request: ReportRequest): Promise<Page<SaleRow>> {
  return mapPage(
    await store.sales.page(spanOf(request), request),
    ({ id: _id, claimedBy: _claimedBy, ...row }) => row,
  );
}

export async function withSaleNumbers(
  { store }: Context,
  page: Page<LedgerEntry>,
): Promise<Page<NumberedEntry>> {
  const sales = await store.sales.byIds([...new Set(page.items.flatMap(({ binId }) => binId ?? []))]);
  const numbers = new Map(sales.map(({ id, number }) => [id, number]));
  return mapPage(page, (entry) => ({ ...entry, saleNumber: numbers.get(entry.binId ?? '') ?? null }));
}

export async function ledgerReport(context: Context, request: ReportRequest): Promise<Page<NumberedEntry>> {
  return withSaleNumbers(context, await context.store.ledger.page(spanOf(request), request));
}

export async function tonnageReport(context: Context, request: ReportRequest): Promise<Page<TonnageRow>> {
  const monthOf = (day = ''): string => figureId('tonnage', day.slice(0, 7));
  if (!request.cursor) await catchUpFigures(context);
  const page = await context.store.figures.page(monthOf(request.from), monthOf(request.to), request);
  const items = page.items.filter(({ grams, receivedGrams }) => grams || receivedGrams);
  return mapPage({ ...page, items }, (figure) => {
    const [month = '', state = '', lga = '', productId = ''] = keysOf(figure);
    const { names, grams: soldGrams = 0, kobo: soldKobo = 0, receivedGrams = 0 } = figure;
    return {
      month,
      state,
      lga,
      productId,
      material: names?.en ?? productId,
      soldGrams,
      soldKobo,
      receivedGrams,
    };
  });
}
