import { StaffChanged } from '@tunlo/contracts/auth/events';
import { newCaller } from '@tunlo/testing/world';
import { expect, onTestFinished, test } from 'vitest';
import { reason } from '../market.fixtures.ts';
import { once, startTrade } from './selling.fixtures.ts';
import { depotsIn } from './stock.fixtures.ts';

test('weight that cost nothing lets no goods past a bound, whether it was received or counted and moved in', async () => {
  const { market, order } = await startTrade({ PAYOUT_PROVIDER: 'manual' });
  onTestFinished(() => market.stop());
  const depots = depotsIn(market);
  const [clerk, approver] = [newCaller('clerk'), newCaller('operator')];
  const [yard, empty] = [await depots.add('Yard', [clerk]), await depots.add('Shed', [clerk])];
  for (const { userId: id, staff: role } of [clerk, approver])
    await market.world.publish(StaffChanged, { appointment: { id, version: 1, role, byId: null } });
  await market.world.settled();
  await market.as(approver).setStaffBound({ staffId: clerk.userId, boundKobo: 10_000_00 });

  await depots.receive(yard, [{ lines: [['pet', 99, 250]] }, { lines: [['tin', 100, 250]] }]);
  await depots.receive(yard, [{ lines: [['pet', 1, 250]] }], { pet: 4901 });
  const found = [{ productId: 'tin', names: { en: 'Tin' }, weightGrams: 4_900_000 }];
  await market.as(clerk).countStock({ ...once(), depotId: empty, items: found, reason });
  await depots.move(empty, yard, { tin: 4900 }, clerk);
  expect(await depots.stockOf(yard)).toEqual({ pet: [5000, 25_000], tin: [5000, 25_000] });

  for (const productId of ['pet', 'tin']) {
    const sale = { ...order([[productId, 80, 400]]), depotId: yard };
    expect(await market.as(clerk).quoteDispatch(sale)).toMatchObject({ costKobo: 400_00, wouldWait: true });
    for (const outcome of [
      await market.as(clerk).dispatchGoods(sale),
      await depots.move(yard, empty, { [productId]: 80 }, clerk),
      await depots.count(yard, { [productId]: 4920 }, clerk),
    ])
      expect(outcome).toMatchObject({ status: 'waiting', approval: { amountKobo: 20_000_00 } });
  }
});
