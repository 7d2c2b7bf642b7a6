import type { Environment } from '@tunlo/service-kit/settings';
import { addMs, DAY_MS, HOUR_MS, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import * as cast from './cast.ts';
import { fundFloat } from './funding.ts';
import { marketDays, pastDeliveries } from './past-sales.ts';
import { addOperator, addPeople } from './people.ts';
import { addProducts, PRICING_DAYS_AGO, setPrices } from './products.ts';
import { type Market, playDeliveries, playSales, rateSales } from './sales.ts';
import { type SeedServices, startServices } from './services.ts';
import { pastRules, type SeedSettings } from './settings.ts';

const HOUR_OF_BUSINESS = 13;

type SeedStep = { daysAgo: number; play(): Promise<void> };

/** What happened after the opening day, oldest first. */
function history(market: Market): SeedStep[] {
  const { services, operator, products } = market;
  const pricings = PRICING_DAYS_AGO.map(
    (daysAgo: number, round: number): SeedStep => ({
      daysAgo,
      play: () => setPrices(services, operator, products, round),
    }),
  );
  const sales = marketDays.map((day): SeedStep => ({ ...day, play: () => playSales(market, day.sales) }));
  const deliveries = pastDeliveries.map(
    (day): SeedStep => ({ ...day, play: () => playDeliveries(market, day) }),
  );
  return [...pricings.slice(1), ...sales, ...deliveries].sort(
    (a: SeedStep, b: SeedStep): number => b.daysAgo - a.daysAgo,
  );
}

async function playHistory(services: SeedServices, samplesFolder: string): Promise<void> {
  const today = startOfLagosDay(lagosDay(services.clock.now()));
  const goBack = (days: number): void =>
    services.clock.set(addMs(today, HOUR_OF_BUSINESS * HOUR_MS - days * DAY_MS));

  goBack(PRICING_DAYS_AGO[0]);
  const operator = await addOperator(services, cast.operator);
  const [products, people] = await Promise.all([
    addProducts(services, operator, samplesFolder),
    addPeople(services, operator),
    addOperator(services, cast.secondOperator),
    services.settlement(operator).editBusiness(cast.business),
  ]);
  await services.settled(['auth', 'catalogue', 'agent', 'settlement', 'cart']);

  const paysByHand = (await services.settlement(operator).position()).provider === 'manual';
  const market: Market = {
    services,
    operator,
    paysByHand,
    people,
    products,
    stock: new Map(),
    sold: new Map(),
  };
  await fundFloat(market);
  for (const { daysAgo, play } of history(market)) {
    goBack(daysAgo);
    await play();
  }
  await services.settled();
  await rateSales(market);
  await services.settled();
  await Promise.all([...people.values()].map((person) => services.notification(person).markRead({})));
}

/** Fills an empty deployment by living through its first hundred days, so the data is what the services make. */
export async function seed(settings: SeedSettings, environment: Environment): Promise<void> {
  const services = await startServices({ ...environment, ...pastRules }, settings.JWT_PRIVATE_KEY);
  try {
    await playHistory(services, settings.SAMPLES_DIR);
  } finally {
    await services.stop();
  }
}
