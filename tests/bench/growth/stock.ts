import type { ServiceName } from '@tunlo/contracts/services';
import { centreOf, lgasOf } from '@tunlo/nigeria/places';
import { states } from '@tunlo/nigeria/states';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Document } from 'mongodb';
import { cutStencil, nthId, type Stencil } from '../domain/stencil.ts';
import type { Rig } from '../rig.ts';
import { makeSale, newPair, operatorOf, type Pair, submitBin, type User } from '../trade.ts';
import { untilRested } from '../usage.ts';
import { check } from '../wire.ts';

const SALES_PER_AGENT = 10;
/** The pair whose screens are timed has this share of all sales, so their own history grows tenfold too. */
const ONE_SALE_IN = 100;
const ROWS_AT_ONCE = 1000;

const places = states.flatMap((state) => lgasOf(state).map((lga) => ({ state, lga })));

/** A marketplace that can be made as large as wanted, out of clones of one real agent and one real sale. */
export type Stock = { pair: Pair; operator: User; growTo(sales: number): Promise<void> };

type Source = [service: ServiceName, collection: string, filter: Document];
type Mould = { service: ServiceName; collection: string; stencils: Stencil[] };
type Clone = (stencil: Stencil, n: number) => Document;

function agentSources(_id: string): Source[] {
  return [
    ['auth', 'users', { _id }],
    ['agent', 'agents', { _id }],
    ['agent', 'users', { _id }],
    ['agent', 'tallies', { _id }],
    ['cart', 'agents', { _id }],
    ['cart', 'people', { _id }],
    ['settlement', 'parties', { _id }],
  ];
}

function saleSources(binId: string, sellerId: string): Source[] {
  return [
    ['cart', 'bins', { _id: binId }],
    ['cart', 'dues', { binId, kind: 'sale' }],
    ['agent', 'purchases', { _id: binId }],
    ['settlement', 'sales', { _id: binId }],
    ['settlement', 'dues', { binId, kind: 'sale' }],
    ['settlement', 'entries', { binId, kind: 'sale' }],
    ['notification', 'notifications', { userId: sellerId, key: `sold:${binId}` }],
  ];
}

function cutMoulds(rig: Rig, sources: Source[], words: string[], shared: Set<string>): Promise<Mould[]> {
  return Promise.all(
    sources.map(async ([service, collection, filter]): Promise<Mould> => {
      const documents = await rig.databaseOf(service).collection(collection).find(filter).toArray();
      if (documents.length === 0) throw new Error(`There is nothing to clone in ${service}'s ${collection}.`);
      return {
        service,
        collection,
        stencils: documents.map((document) => cutStencil(document, words, shared)),
      };
    }),
  );
}

async function pour(rig: Rig, moulds: Mould[], clone: Clone, from: number, to: number): Promise<void> {
  await Promise.all(
    moulds.map(async ({ service, collection, stencils }) => {
      for (let first = from + 1; first <= to; first += ROWS_AT_ONCE) {
        const length = Math.min(ROWS_AT_ONCE, to - first + 1);
        const rows = stencils.flatMap((stencil) =>
          Array.from({ length }, (_, at) => clone(stencil, first + at)),
        );
        await rig.databaseOf(service).collection(collection).insertMany(rows, { ordered: false });
      }
    }),
  );
}

/** Agents are dealt round every LGA in the country, each a little way from its centre. */
function cloneOfAgent({ username }: User): Clone {
  return (stencil, n) => {
    const place = places[n % places.length] as (typeof places)[number];
    const row = stencil<Document>(n, { [username]: `agent${n}`, Lagos: place.state, Ikeja: place.lga });
    const { lat, lng } = centreOf(place);
    if (row.listing) row.listing.point.coordinates = [lng + Math.sin(n) / 50, lat + Math.cos(n) / 50];
    return row;
  };
}

/** The cloned agents also sell, each to another. */
function cloneOfSale({ seller, agent }: Pair, number: string, agents: number): Clone {
  const someone = (n: number): string => nthId(agent.id, 1 + (n % agents));
  return (stencil, n) =>
    stencil(n, {
      [number]: String(n).padStart(8, '0').replace(/^.{4}/, '$&-'),
      [seller.id]: n % ONE_SALE_IN === 0 ? seller.id : someone(n + 1),
      [agent.id]: n % ONE_SALE_IN === 0 ? agent.id : someone(n),
    });
}

async function receivedSale(
  rig: Rig,
  pair: Pair,
  operator: User,
): Promise<{ binId: string; number: string }> {
  const binId = await makeSale(pair);
  await operator.api.operator.sales.receive.mutate({ binIds: [binId] });
  const sale = await waitBriefly(async () => {
    const { sale: seen } = await pair.seller.api.bin.get.query({ binId });
    return seen?.sellerPaid ? seen : null;
  }, 60_000);
  check(sale, 'a paid sale');
  await untilRested(rig.demo.processes());
  return { binId, number: sale.number };
}

export async function openStock(rig: Rig): Promise<Stock> {
  const [pair, operator] = await Promise.all([newPair(rig), operatorOf(rig)]);
  const { seller, agent, products } = pair;
  const { binId, number } = await receivedSale(rig, pair, operator);
  const shared = new Set(products.map(({ id }) => id));
  const agentMoulds = await cutMoulds(
    rig,
    agentSources(agent.id),
    [agent.username, 'Lagos', 'Ikeja'],
    shared,
  );
  const saleMoulds = await cutMoulds(rig, saleSources(binId, seller.id), [number], shared);
  // So that no list is empty: one sale on its way to the depot, and one bin that waits.
  await makeSale(pair);
  await submitBin(pair);
  const agentsFor = (sales: number): number => Math.ceil(sales / SALES_PER_AGENT);
  let poured = 0;

  async function growTo(sales: number): Promise<void> {
    await pour(rig, agentMoulds, cloneOfAgent(agent), agentsFor(poured), agentsFor(sales));
    await pour(rig, saleMoulds, cloneOfSale(pair, number, agentsFor(sales)), poured, sales);
    poured = sales;
    // Otherwise the checkpoint that follows a bulk load would land among the timings.
    await rig.databaseOf('cart').admin().command({ fsync: 1 });
    await untilRested(rig.demo.processes());
  }

  return { pair, operator, growTo };
}
