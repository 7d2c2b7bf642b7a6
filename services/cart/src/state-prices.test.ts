import { UserChanged } from '@tunlo/contracts/auth/events';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { newId } from '@tunlo/service-kit/ids';
import { expect, test } from 'vitest';
import {
  cart,
  newPair,
  publishAgent,
  publishProducts,
  refused,
  sold,
  staff,
  useCart,
  world,
} from './cart.fixtures.ts';
import { productOf } from './domain/bin.fixtures.ts';

useCart();

const kano = { state: 'Kano', lga: 'Fagge' };

async function pairIn(agentIs: Parameters<typeof publishAgent>[1]) {
  const pair = await newPair();
  await publishAgent(pair.agent.id, { version: 2, ...agentIs });
  await world.settled();
  return pair;
}

test("a bin has its seller's prices, and goes to another state's only at the ones that they saw", async () => {
  await publishProducts(productOf('zinc', 600, { statePrices: { Lagos: 650_00, Kano: 550_00 } }));
  const { seller, agent } = await pairIn({ place: kano });
  expect((await seller.api.setLine({ productId: 'zinc', weightGrams: 2000 })).totalKobo).toBe(1200_00);
  const names = { username: 'ada', email: '', firstName: '', lastName: '', phone: null, phoneProved: false };
  await world.publish(UserChanged, {
    user: { id: seller.id, version: 1, ...names, language: 'en', staff: null, state: 'Lagos' },
  });
  await world.settled();
  expect((await seller.api.myBin()).totalKobo).toBe(1300_00);

  const agentId = agent.id;
  await expect(seller.api.submit({ agentId, seenPrices: { zinc: 650_00 } })).rejects.toMatchObject(
    refused('pricesDiffer'),
  );
  expect(await seller.api.quote({ agentId })).toMatchObject({ priceState: 'Kano', totalKobo: 1100_00 });
  expect((await seller.api.submit({ agentId, seenPrices: { zinc: 550_00 } })).totalKobo).toBe(1100_00);
  expect((await seller.api.withdraw({})).totalKobo).toBe(1300_00);
  expect((await seller.api.submit({ agentId })).totalKobo).toBe(1100_00);
});

test("an agent whose move is unconfirmed pays a walk-in the old state's price", async () => {
  await publishProducts(productOf('tin', 600, { statePrices: { Lagos: 650_00, Kano: 550_00 } }));
  const { agent } = await pairIn({ movedFrom: 'Kano' });
  const weighed = [{ productId: 'tin', weightGrams: 1000 }];
  const bin = await agent.api.weighWalkIn({ commandId: newId(), phone: null, language: 'en', weighed });
  expect([bin.totalKobo, (await agent.api.walkInTerms()).priceState]).toEqual([550_00, 'Kano']);
});

test("a sale keeps each material's storage rate, in its profit and in the storage on what goes missing", async () => {
  await publishProducts(
    productOf('brass', 4500, { storageKoboPerKg: 100_00 }),
    productOf('dust', 20, { storageKoboPerKg: 0 }),
  );
  const pair = await newPair();
  const binId = await sold(pair, { brass: 2000, dust: 50_000, pet: 10_000 });
  await publishProducts(productOf('brass', 4500, { version: 2, storageKoboPerKg: 90_00 }));
  const { profitKobo, lines } = await pair.agent.api.bin({ binId });
  expect([profitKobo, ...lines.map((line) => line.storageKoboPerKg)]).toEqual([400_00, 100_00, 0, undefined]);
  const materials = [
    { productId: 'brass', receivedGrams: 1500 },
    { productId: 'pet', receivedGrams: 9000 },
  ];
  const { load } = await staff('clerk').api.receive({ binIds: [binId], materials });
  expect(load.missingStorageKobo).toBe(70_00);
});

test('a steep rise is told and marked where it is paid, and small steps through the general price add up', async () => {
  const lead = (version: number, naira: number, statePrices: Record<string, number>, more = {}) =>
    publishProducts(productOf('lead', naira, { version, statePrices, ...more }));
  await lead(1, 100, { Lagos: 200_00 });
  await lead(2, 115, { Lagos: 200_00 });
  await lead(3, 115, { Lagos: 201_00, Kano: 130_00 }, { storageKoboPerKg: 30_00 });
  const price = { wasKoboPerKg: 100_00, koboPerKg: 130_00 };
  const storage = { wasKoboPerKg: 20_00, koboPerKg: 30_00 };
  expect((await cart.emitted(OperatorAlerted)).map(({ alert }) => alert.params)).toEqual([
    { name: 'lead in Kano', ...price },
    { name: 'storing lead', ...storage },
  ]);

  async function marksIn(pair: Awaited<ReturnType<typeof newPair>>) {
    await sold(pair, { lead: 1000, pet: 1000 });
    return (await staff('clerk').api.receivable({ agentId: pair.agent.id })).items[0]?.steepRises;
  }
  const ofStorage = { names: null, storageOf: { en: 'lead' }, ...storage };
  expect(await marksIn(await pairIn({ place: kano }))).toMatchObject([price, ofStorage]);
  expect(await marksIn(await newPair())).toMatchObject([ofStorage]);
});
