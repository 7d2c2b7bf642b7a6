import { accountsOf } from '@tunlo/contracts/settlement/chart';
import { addDays, lagosDay } from '@tunlo/units/time';
import { compare, type Screens, screensProbe } from '../growth/probes.ts';
import type { Reading, Rig } from '../rig.ts';
import { operatorOf, type User } from '../trade.ts';
import { untilRested } from '../usage.ts';
import { check } from '../wire.ts';
import { materialId, openYear } from './ledger.ts';

/** Each report as its screen asks for it. A read fails if it finds nothing. */
function reportsOf({ api }: User): Screens {
  const { books } = api.operator;
  const today = lagosDay(new Date().toISOString());
  const days = { from: addDays(today, -200), to: addDays(today, -20) };
  const entries = async (search: Parameters<typeof books.entries.query>[0]): Promise<number> =>
    (await books.entries.query(search)).items.length;
  const reads: Record<string, () => Promise<number>> = {
    'profit and loss, all time': async () => (await books.profitAndLoss.query({})).revenueKobo,
    'profit and loss, 180 days': async () => (await books.profitAndLoss.query(days)).revenueKobo,
    'balance sheet': async () => (await books.balanceSheet.query({})).assetsKobo,
    'margin by material': async () => (await books.margins.query(days)).rows.length,
    VAT: async () => (await books.vat.query(days)).chargedKobo,
    months: async () => (await books.months.query()).length,
    float: async () => (await books.float.query()).ledgerKobo,
    'entries behind the profit': () =>
      entries({ ...days, accounts: accountsOf('revenue', 'costOfGoods', 'expense') }),
    'entries behind a material': () => entries({ ...days, accounts: ['revenue'], productId: materialId(1) }),
    'entries behind VAT charged': () => entries({ ...days, accounts: ['vat'], kinds: ['vatCharged'] }),
  };
  return Object.entries(reads).map(([name, read]) => [
    name,
    async () => check((await read()) !== 0, `something in ${name}`),
  ]);
}

/** Both sizes cover the same year, since the totals that a report reads grow with its days and not with its trade. */
export async function books(rig: Rig): Promise<Reading[]> {
  const operator = await operatorOf(rig);
  const probe = screensProbe(rig, () => reportsOf(operator));
  const year = await openYear(rig);

  async function takeAt(sales: number): Promise<Map<string, number>> {
    await year.growTo(sales);
    await untilRested(rig.demo.processes());
    const { chargedKobo } = await operator.api.operator.books.vat.query({});
    check(chargedKobo >= (sales / 10) * 3000_00, `the VAT of ${sales / 10} dispatches`);
    return probe.take(sales);
  }

  try {
    return compare(probe, await takeAt(rig.options.sales), await takeAt(10 * rig.options.sales));
  } finally {
    await year.close();
  }
}
