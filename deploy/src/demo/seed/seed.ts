import type { Environment } from '@tunlo/service-kit/settings';
import {
  addMs,
  DAY_MS,
  HOUR_MS,
  type Instant,
  lagosDay,
  lagosMonth,
  startOfLagosDay,
} from '@tunlo/units/time';
import * as cast from './cast.ts';
import { fundFloat } from './funding.ts';
import { LAST_DELIVERY_DAYS_AGO, marketDays } from './past-sales.ts';
import { type PastDispatch, type TradingDay, tradingDays } from './past-trade.ts';
import { addOperator, addPeople } from './people.ts';
import { addProducts, PRICING_DAYS_AGO, setPrices } from './products.ts';
import { type Market, playDeliveries, playSales, rateSales } from './sales.ts';
import { type SeedServices, startServices } from './services.ts';
import { pastRules, type SeedSettings } from './settings.ts';
import { openTrade, payInvoice, playTradingDay, type Trade } from './trade.ts';

const HOUR_OF_BUSINESS = 13;

type SeedStep = { daysAgo: number; play(): Promise<void> };

/** What happened after the opening day, oldest first. */
function history(market: Market, trade: Trade): SeedStep[] {
  const { services, operator, products } = market;
  const pricings = PRICING_DAYS_AGO.map(
    (daysAgo: number, round: number): SeedStep => ({
      daysAgo,
      play: () => setPrices(services, operator, products, round),
    }),
  );
  const sales = marketDays.map((day): SeedStep => ({ ...day, play: () => playSales(market, day.sales) }));
  const trading = tradingDays.flatMap((day: TradingDay): SeedStep[] => [
    { daysAgo: day.daysAgo, play: () => playTradingDay(market, trade, day) },
    ...day.dispatches.flatMap((dispatch: PastDispatch): SeedStep[] =>
      dispatch.payment
        ? [{ daysAgo: dispatch.payment.daysAgo, play: () => payInvoice(market, trade, dispatch) }]
        : [],
    ),
  ]);
  const lastDelivery: SeedStep = {
    daysAgo: LAST_DELIVERY_DAYS_AGO,
    play: () => playDeliveries(market, { received: false }),
  };
  return [...pricings.slice(1), ...sales, ...trading, lastDelivery].sort(
    (a: SeedStep, b: SeedStep): number => b.daysAgo - a.daysAgo,
  );
}

async function playHistory(services: SeedServices, samplesFolder: string): Promise<void> {
  const today = startOfLagosDay(lagosDay(services.clock.now()));
  const before = (days: number): Instant => addMs(today, HOUR_OF_BUSINESS * HOUR_MS - days * DAY_MS);
  const goBack = (days: number): void => services.clock.set(before(days));

  goBack(PRICING_DAYS_AGO[0]);
  const operator = await addOperator(services, cast.operator);
  const [products, people, trade] = await Promise.all([
    addProducts(services, operator, samplesFolder),
    addPeople(services, operator),
    openTrade(services, operator),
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
  for (const { daysAgo, play } of history(market, trade)) {
    goBack(daysAgo);
    await play();
  }
  await services.settled();
  await rateSales(market);
  await services.settlement(operator).closeMonth({ month: lagosMonth(before(tradingDays[0].daysAgo)) });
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
