import type { Environment } from '@tunlo/service-kit/settings';
import { addMs, DAY_MS, HOUR_MS, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import { marketDays, pastDeliveries } from './past-sales.ts';
import { addOperator, addPeople } from './people.ts';
import { addProducts, PRICING_DAYS_AGO, setPrices } from './products.ts';
import { type Market, playDeliveries, playSales, rateSales } from './sales.ts';
import type { SeedSettings } from './settings.ts';
import { type Stage, startStage } from './stage.ts';

const HOUR_OF_BUSINESS = 13;

type Happening = { daysAgo: number; play(): Promise<void> };

/** What happened after the opening day, oldest first. */
function history(market: Market): Happening[] {
  const { stage, operator, shelf } = market;
  const pricings = PRICING_DAYS_AGO.map(
    (daysAgo: number, round: number): Happening => ({
      daysAgo,
      play: () => setPrices(stage, operator, shelf, round),
    }),
  );
  const sales = marketDays.map((day): Happening => ({ ...day, play: () => playSales(market, day.sales) }));
  const deliveries = pastDeliveries.map(
    (day): Happening => ({ ...day, play: () => playDeliveries(market, day) }),
  );
  return [...pricings.slice(1), ...sales, ...deliveries].sort(
    (a: Happening, b: Happening): number => b.daysAgo - a.daysAgo,
  );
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
  await stage.settled(['auth', 'catalogue', 'agent', 'settlement', 'cart']);

  const market: Market = { stage, operator, people, shelf, stock: new Map(), sold: new Map() };
  for (const { daysAgo, play } of history(market)) {
    goBack(daysAgo);
    await play();
  }
  await stage.settled();
  await rateSales(market);
  await stage.settled();
  await Promise.all([...people.values()].map((person) => stage.notification(person).markRead({})));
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
