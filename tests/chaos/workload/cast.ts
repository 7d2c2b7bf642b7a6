import type { Product } from '@tunlo/contracts/catalogue/product';
import { openMarket, type Payee } from '../../support/market.ts';
import type { Person } from '../../support/people.ts';
import { type Depot, openDepot } from './depot.ts';
import { type RunContext, withPhone } from './phone.ts';

/** Even the lightest sale is then over the least that can be paid out, and no load is over an agent's limit. */
const TRADED_KOBO_PER_KG = { least: 50_00, most: 500_00 };

export type Cast = {
  sellers: Payee[];
  agents: Payee[];
  operator: Person;
  depot: Depot;
  traded: Product[];
  /** Their prices may change during the run. */
  untraded: Product[];
};

export type CastSize = { sellers: number; agents: number };

/** New people, so that the sample data is no part of what is checked. */
export async function gatherCast(context: RunContext, size: CastSize): Promise<Cast> {
  const market = openMarket(context.stage.demo.url);

  async function several(count: number, make: () => Promise<Payee>): Promise<Payee[]> {
    const people: Payee[] = [];
    while (people.length < count) people.push(withPhone(context, await make()));
    for (const { id, accountNumber } of people) context.journal.accounts.set(id, accountNumber);
    return people;
  }

  const [agents, sellers, operator] = await Promise.all([
    several(size.agents, market.newAgent),
    several(size.sellers, market.newSeller),
    market.operator(),
  ]);
  const products = await operator.api.catalogue.list.query();
  const isTraded = ({ koboPerKg }: Product): boolean =>
    koboPerKg >= TRADED_KOBO_PER_KG.least && koboPerKg <= TRADED_KOBO_PER_KG.most;
  return {
    sellers,
    agents,
    operator: withPhone(context, operator),
    depot: await openDepot(context, withPhone(context, operator), products.filter(isTraded)),
    traded: products.filter(isTraded),
    untraded: products.filter((product) => !isTraded(product)),
  };
}
