import type { Environment } from '@tunlo/service-kit/settings';
import { addMs, DAY_MS, HOUR_MS, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import { type PastSale, pastSales } from './past-sales.ts';
import { addOperator, addPeople } from './people.ts';
import { addProducts, PRICING_DAYS_AGO, setPrices } from './products.ts';
import { type Market, playSale } from './sales.ts';
import type { SeedSettings } from './settings.ts';
import { type Stage, startStage } from './stage.ts';

const HOUR_OF_BUSINESS = 10;

type Happening = { daysAgo: number; play(): Promise<void> };

/** What happened after the opening day, oldest first. */
function history(market: Market): Happening[] {
  const { stage, operator, shelf } = market;
  const pricings = PRICING_DAYS_AGO.map(
    (daysAgo: number, round: number): Happening => ({
      daysAgo,
      async play(): Promise<void> {
        await setPrices(stage, operator, shelf, round);
        await stage.settled();
      },
    }),
  );
  const sales = pastSales.map(
    (sale: PastSale): Happening => ({ ...sale, play: () => playSale(market, sale) }),
  );
  return [...pricings.slice(1), ...sales].sort((a: Happening, b: Happening): number => b.daysAgo - a.daysAgo);
}

async function playHistory(stage: Stage, samplesFolder: string): Promise<void> {
  const today = startOfLagosDay(lagosDay(stage.clock.now()));
  const goBack = (days: number): void =>
    stage.clock.set(addMs(today, HOUR_OF_BUSINESS * HOUR_MS - days * DAY_MS));

  goBack(PRICING_DAYS_AGO[0]);
  const operator = await addOperator(stage);
  const [shelf, people] = await Promise.all([
    addProducts(stage, operator, samplesFolder),
    addPeople(stage, operator),
  ]);
  await stage.settled();

  for (const { daysAgo, play } of history({ stage, operator, people, shelf })) {
    goBack(daysAgo);
    await play();
  }
  await stage.settled();
}

/** Fills an empty deployment by living through its first hundred days, so the data is what the services make. */
export async function seed(settings: SeedSettings, environment: Environment): Promise<void> {
  const stage = await startStage(environment, settings.JWT_PRIVATE_KEY);
  try {
    await playHistory(stage, settings.SAMPLES_DIR);
  } finally {
    await stage.stop();
  }
}
