import { type Days, spanOf } from '@tunlo/contracts/days';
import type { PageRequest } from '@tunlo/contracts/page';
import type { EntryPage } from '@tunlo/contracts/settlement/accounting';
import { sumOf } from '@tunlo/units/money';
import type { Context } from '../../context.ts';
import { withSaleNumbers } from '../../queries/reports.ts';
import type { EntrySearch } from '../../store/search-entries.ts';
import { materialTotalsOver, reading, totalsOver } from './totals.ts';

type Request = EntrySearch & Days & PageRequest;

/** From the totals that the statements read, so it is the figure that was opened. No total is kept by material and kind. */
function totalKobo(
  context: Context,
  { accounts, kinds, productId, ...days }: Request,
): Promise<number | null> {
  const isAmong = (names: readonly string[] | undefined, name: string): boolean =>
    names?.includes(name) ?? true;
  const sum = (totals: readonly { account: string; kobo: number }[]): number =>
    sumOf(totals, ({ account, kobo }) => (isAmong(accounts, account) ? kobo : 0));
  return reading(context, days, async (covered) => {
    if (productId === undefined)
      return sum((await totalsOver(context, covered)).filter(({ kind }) => isAmong(kinds, kind)));
    if (kinds) return null;
    const ofMaterials = await materialTotalsOver(context, covered);
    if (productId === null) return sum(await totalsOver(context, covered)) - sum(ofMaterials);
    return sum(ofMaterials.filter(({ product }) => product.id === productId));
  });
}

export async function entries(context: Context, request: Request): Promise<EntryPage> {
  const [page, total] = await Promise.all([
    context.store.ledger.search(request, spanOf(request), request),
    request.cursor ? null : totalKobo(context, request),
  ]);
  return { ...(await withSaleNumbers(context, page)), totalKobo: total };
}
