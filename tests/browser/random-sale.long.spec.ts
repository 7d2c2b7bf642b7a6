import fc from 'fast-check';
import { addAccount } from '../support/people.ts';
import { type Counter, expectAgreement, gramsByName, totalKoboOf } from './support/counter.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';
import { type Move, movesAtCounter, movesOf, play } from './support/moves.ts';

const seed = Number(process.env.TUNLO_TEST_SEED ?? 4);
const MOVES_ALONE = 3;
const MOVES_TOGETHER = 12;

const draw = (moves: fc.Arbitrary<Move>, numRuns: number) =>
  fc.sample(moves, { seed, numRuns, unbiased: true });

/** Each move ends before the next begins, so a seed always plays the same sale. */
async function playAll(counter: Counter, moves: Move[]): Promise<void> {
  for (const move of moves) {
    await test.step(JSON.stringify(move), async () => {
      await play(counter, move);
      await expectAgreement(counter);
    });
  }
}

test(`what is sold is what both last saw, after random moves of seed ${seed}`, async ({ market, open }) => {
  const [seller, agent, pet, cartons] = await Promise.all([
    market.newSeller(),
    market.newAgent({ state: 'Kebbi', lga: 'Jega' }),
    market.product('PET bottles'),
    market.product('Cartons'),
  ]);
  const payments = [seller.accountNumber, await addAccount(seller), 'Cash'];
  await market.fillBin(seller, { 'PET bottles': 10, Cartons: 10 });
  const [sellerPage, agentPage] = await Promise.all([
    open(seller, '/dashboard/bin'),
    open(agent, '/dashboard/pending'),
  ]);
  const counter: Counter = {
    seller,
    sellerPage,
    agentPage,
    koboPerKg: { 'PET bottles': pet.koboPerKg, Cartons: cartons.koboPerKg },
    entered: {
      grams: { 'PET bottles': 10_000, Cartons: 10_000 },
      status: 'open',
      payment: seller.accountNumber,
    },
  };
  const { entered } = counter;

  await button(sellerPage, 'Get an Agent').click();
  await sellerPage.getByLabel('State').selectOption('Kebbi');
  await sellerPage.getByLabel('LGA').selectOption('Jega');
  await playAll(counter, draw(movesOf('seller'), MOVES_ALONE));
  await button(sellerPage.getByRole('row').filter({ hasText: agent.username }), 'Select Agent').click();
  entered.status = 'submitted';
  await agentPage.getByRole('link', { name: 'View' }).click();
  await agentPage.getByLabel('Offer to pay in cash').check();
  await expectAgreement(counter);

  const ending: Move[] = [{ kind: 'validate' }, { kind: 'reload', who: 'seller' }];
  await playAll(counter, [...draw(movesAtCounter(payments), MOVES_TOGETHER), ...ending]);
  const { id } = await seller.api.bin.mine.query();
  await button(sellerPage, 'SELL').click();
  await expect(sellerPage.getByText('Product sold successfully')).toBeVisible();

  const { lines, totalKobo, sale } = await seller.api.bin.get.query({ binId: String(id) });
  expect(gramsByName(lines)).toEqual(entered.grams);
  expect(totalKobo).toBe(totalKoboOf(counter));
  if (entered.payment === 'Cash') expect(sale?.payment).toEqual({ method: 'cash' });
  else
    await expect
      .poll(() => market.sandbox.transfersTo(entered.payment))
      .toMatchObject([{ amount: totalKobo }]);
});
