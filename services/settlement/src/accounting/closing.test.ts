import { randomUUID } from 'node:crypto';
import { BinSold } from '@tunlo/contracts/cart/events';
import { allItems, everyItem } from '@tunlo/contracts/page';
import { ledgerAccounts } from '@tunlo/contracts/settlement/chart';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { newCaller } from '@tunlo/testing/world';
import { addDays, DAY_MS, lagosDay, lagosMonth, nextMonth } from '@tunlo/units/time';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { balanceKobo } from '../domain/ledger.ts';
import { eventOf, type Market, reason, refusal, startMarket } from '../market.fixtures.ts';

let market: Market;
beforeEach(async () => {
  market = await startMarket({ PAYOUT_PROVIDER: 'manual' });
});
afterEach(() => market.stop());

const rent = (amountKobo: number, day?: string) =>
  market.operator().recordMoneyOut({ type: 'rent', commandId: randomUUID(), amountKobo, day });

function thisMonth() {
  const now = market.world.clock.now();
  const month = lagosMonth(now);
  return { now, month, days: { from: `${month}-01`, to: addDays(`${nextMonth(month)}-01`, -1) } };
}

const statementsOf = (days: { from: string; to: string }) =>
  Promise.all([market.operator().profitAndLoss(days), market.operator().balanceSheet({ to: days.to })]);

test('a late sale, cost or reversal leaves a closed month as it was, and is booked in the open one', async () => {
  const { now, month, days } = thisMonth();
  const agent = await market.agent();
  await market.receive([await market.sell(null, agent)]);
  const mistake = await rent(9000_00);
  await expect(market.operator().closeMonth({ month })).rejects.toMatchObject(refusal('books.monthNotOver'));
  market.world.clock.advance(35 * DAY_MS);

  // While the month is open, a correction goes into it.
  await market.operator().reverseRecord({ recordId: (await rent(70_00, days.to)).id, reason });
  expect(await market.operator().booksAttention()).toMatchObject({ monthToClose: month });
  const accountant = market.as({ ...newCaller(), office: 'accountant' });
  expect(await accountant.booksAttention()).toMatchObject({ monthToClose: null });
  await Promise.all([market.operator().closeMonth({ month }), market.operator().closeMonth({ month })]);
  const closed = await statementsOf(days);
  expect(closed).toMatchObject([{ isClosed: true, profitKobo: -9200_00 }, { assetsKobo: -6500_00 }]);

  await market.sell(null, agent, undefined, now);
  await market.operator().reverseRecord({ recordId: mistake.id, reason });
  const late = await rent(900_00, days.from);
  expect(await statementsOf(days)).toEqual(closed);
  expect(lagosDay(late.bookedAt)).toBe(lagosDay(market.world.clock.now()));
  const open = { from: addDays(days.to, 1) };
  expect(await market.operator().profitAndLoss(open)).toMatchObject({ isClosed: false, profitKobo: 8100_00 });
  expect((await market.operator().entries({ ...open, accounts: ['goodsWithAgents'] })).items).toMatchObject([
    { kind: 'sale', happenedAt: now },
  ]);
  expect((await market.operator().bookMonths()).at(-1)).toMatchObject({
    month,
    status: 'closed',
    profitKobo: -9200_00,
  });
  expect((await market.audited()).filter((action) => action === 'closed')).toHaveLength(1);
});

test('what races the closing is either in the month before it closes, or out of it', async () => {
  const { now, month, days } = thisMonth();
  market.world.clock.advance(35 * DAY_MS);
  await market.start();
  const sell = () => market.world.publish(BinSold, eventOf(market.saleOf(null, newCaller(), undefined, now)));
  let isClosed = false;
  let rounds = 0;
  async function keepPosting() {
    while (!isClosed) {
      await Promise.all([sell(), rent(1_00, days.from)]);
      rounds += 1;
    }
  }
  const posting = Promise.all([keepPosting(), keepPosting(), keepPosting()]);
  await expect.poll(() => rounds).toBeGreaterThan(3);
  await market.operator().closeMonth({ month });
  const closed = await statementsOf(days);
  isClosed = true;
  await posting;
  await market.world.settled();
  expect(await statementsOf(days)).toEqual(closed);
  expect(await market.operator().balanceSheet({})).toMatchObject({
    liabilitiesKobo: rounds * 2500_00,
    equityKobo: rounds * -1_00,
  });
});

test('the entries behind a figure add up to it, page after page', async () => {
  const agent = await market.agent();
  for (let month = 0; month < 3; month++) {
    const sales = [await market.sell(null, agent), await market.sell(null, agent, [['tin', 3, 90]])];
    await market.receive(sales, ['tin']);
    await rent(100_00);
    market.world.clock.advance(20 * DAY_MS);
  }
  const days = { from: addDays(lagosDay(market.world.clock.now()), -50) };
  const ledger = await allItems((page) => market.operator().ledgerReport({ ...days, ...page }));
  for (const accounts of [['goodsWithAgents'], ['storage', 'rent', 'shortfalls'], ledgerAccounts] as const) {
    const read = (cursor: string | null) =>
      market.operator().entries({ ...days, accounts: [...accounts], cursor, limit: 3 });
    const listed: LedgerEntry[] = [];
    for await (const entry of everyItem(read)) listed.push(entry);
    const among = new Set<string>(accounts);
    expect(listed.reverse()).toEqual(
      ledger.filter(({ debit, credit }) => among.has(debit) || among.has(credit)),
    );
    expect((await read(null)).totalKobo).toBe(
      accounts.reduce((sum, account) => sum + balanceKobo(listed, account), 0),
    );
  }
  expect(ledger.find(({ kind }) => kind === 'sale')?.saleNumber).toEqual(expect.any(String));
});
