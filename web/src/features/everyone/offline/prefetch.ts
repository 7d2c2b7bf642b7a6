import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { Utils } from '../../../lib/offline/bin-sender.ts';

const SALES_FETCHED = 10;
const PICTURES_FETCHED = 48;

/** The service worker keeps each picture that it sees, and answers from the phone after that. */
async function fetchPrices({ catalogue }: Utils): Promise<void> {
  const products = await catalogue.list.ensureData();
  // One at a time, which leaves the connection free for whatever the seller does meanwhile.
  for (const { image } of products.slice(0, PICTURES_FETCHED)) await fetch(image);
}

async function fetchSale({ bin, receipts }: Utils, { id: binId, status, sale }: BinSummary): Promise<void> {
  const kept = bin.get.getData({ binId });
  const isCurrent = kept?.status === status && JSON.stringify(kept.sale) === JSON.stringify(sale);
  if (isCurrent && receipts.get.getData({ binId })) return;
  await Promise.all([bin.get.fetch({ binId }), receipts.get.fetch({ binId })]);
}

async function fetchSales(utils: Utils): Promise<void> {
  const { pages } = await utils.bin.history.fetchInfinite(
    {},
    { getNextPageParam: (page) => page.nextCursor, pages: 1 },
  );
  const latest = pages[0]?.items.slice(0, SALES_FETCHED) ?? [];
  await Promise.all(latest.map((sale) => fetchSale(utils, sale)));
}

/** Fetches what a seller may want with no signal and has not opened yet, leaving out what the phone has. */
export async function prefetchForOffline(utils: Utils): Promise<void> {
  await Promise.all([fetchPrices(utils), fetchSales(utils), utils.bin.earnings.fetch()]);
}
