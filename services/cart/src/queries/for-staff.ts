import type { SaleMoney } from '@tunlo/contracts/cart/money';
import { readSaleNumber } from '@tunlo/contracts/cart/sale-number';
import { binStatuses, soldStatuses, waitingStatuses } from '@tunlo/contracts/cart/statuses';
import type {
  BinSummary,
  Delivery,
  FoundBins,
  FrozenSale,
  ReceivableBin,
  SteepRise,
} from '@tunlo/contracts/cart/views';
import { spanOf } from '@tunlo/contracts/days';
import { MAX_PAGE_SIZE, mapPage, type Page, type QueueRequest } from '@tunlo/contracts/page';
import { parsePhone } from '@tunlo/nigeria/phone';
import type { Cart, Input } from '../cart.ts';
import { phoneFingerprint } from '../commands/walk-in-secrets.ts';
import { disputedSums } from '../domain/awards.ts';
import { changedAtOf, isSold, type SoldBin } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import type { Dispute } from '../domain/dispute.ts';
import { moneyOf } from '../domain/money.ts';
import { distinct, keysOf, ratesPaid, steepRisesOf, weekBefore } from '../domain/rates.ts';
import type { AgentTotals, BinFilter } from '../store/bin-lists.ts';
import { paymentsOf, presentPage } from './present.ts';
import { unvoided } from './totals.ts';

export async function deliveries(cart: Cart, request: QueueRequest): Promise<Page<Delivery>> {
  const page = await cart.lists.deliveredByAgent(request);
  const agents = await cart.agents.byId(page.items.map(({ agentId }: AgentTotals): string => agentId));
  return mapPage(page, (row: AgentTotals) => ({
    ...row,
    agentUsername: agents.get(row.agentId)?.username || null,
  }));
}

async function steepRisesByBin(cart: Cart, bins: readonly SoldBin[]): Promise<Map<string, SteepRise[]>> {
  const keys = new Set(bins.flatMap(ratesPaid).flatMap(keysOf));
  const [earliest = cart.clock.now()] = bins.map(({ sale }) => sale.submittedAt).sort();
  const past = await cart.rates.since([...keys], weekBefore(earliest));
  return new Map(bins.map((bin) => [bin.id, steepRisesOf(bin, past)]));
}

export async function steepRisesOfLoad(cart: Cart, loadId: string): Promise<SteepRise[]> {
  return distinct([...(await steepRisesByBin(cart, await cart.bins.ofLoad(loadId))).values()].flat());
}

export async function receivable(
  cart: Cart,
  staff: Person,
  { agentId, binIds, ...request }: Input<'receivable'>,
): Promise<Page<ReceivableBin>> {
  const page = await cart.lists.page({ agentId, binIds, statuses: ['sold', 'delivered'] }, request);
  const rises = await steepRisesByBin(cart, page.items.filter(isSold));
  return mapPage(await presentPage(cart, staff, page), (bin: BinSummary) => ({
    ...bin,
    steepRises: rises.get(bin.id) ?? [],
  }));
}

function searching(cart: Cart, search: string): BinFilter {
  if (search === '') return { statuses: [...waitingStatuses, ...soldStatuses] };
  const phone = parsePhone(search);
  const number = readSaleNumber(search);
  if (phone.ok && !number)
    return { statuses: binStatuses, phoneFingerprint: phoneFingerprint(cart, phone.value) };
  return { statuses: binStatuses, ...(number ? { number } : { binIds: [search.toLowerCase()] }) };
}

export async function findBins(cart: Cart, operator: Person, input: Input<'findBins'>): Promise<FoundBins> {
  const { search, sellerId, agentId, status, from, to, cursor } = input;
  const filter = {
    ...searching(cart, search),
    sellerId,
    agentId,
    ...spanOf(input),
    ...(status && { statuses: [status] }),
  };
  const sales = { ...filter, statuses: soldStatuses.filter((sold) => filter.statuses.includes(sold)) };
  const [page, totals] = await Promise.all([
    cart.lists.page(filter, input),
    !cursor && (from || to || sellerId || agentId) ? cart.lists.totals(unvoided(sales)) : undefined,
  ]);
  return { ...(await presentPage(cart, operator, page)), totals };
}

export async function moneyOfSales(
  cart: Cart,
  binIds: readonly string[],
): Promise<Record<string, SaleMoney>> {
  const { items } = await cart.lists.page({ binIds, statuses: soldStatuses }, { limit: MAX_PAGE_SIZE });
  const payments = await paymentsOf(cart, items);
  return Object.fromEntries(items.filter(isSold).map((bin: SoldBin) => [bin.id, moneyOf(bin, payments)]));
}

/** Every step after the sale is on the timeline, so its last entry dates the status. */
function frozenSale(bin: SoldBin, disputes: readonly Dispute[]): FrozenSale {
  const { sale, status } = bin;
  const shortfallKobo = bin.status === 'received' ? bin.receipt.shortfallKobo : 0;
  const disputed = disputedSums(disputes.filter(({ binId }: Dispute): boolean => binId === bin.id));
  return { sale, status, changedAt: changedAtOf(bin), shortfallKobo, ...(disputed && { disputed }) };
}

export async function salesPage(
  cart: Cart,
  { changedSince, binIds, ...request }: Input<'salesPage'>,
): Promise<Page<FrozenSale>> {
  const page = changedSince
    ? await cart.lists.salesChangedSince(changedSince, request)
    : await cart.lists.page({ statuses: soldStatuses, binIds }, request);
  const sold = page.items.filter(isSold);
  const disputes = await cart.disputes.ofSales(sold.map(({ id }: SoldBin): string => id));
  return { ...page, items: sold.map((bin: SoldBin): FrozenSale => frozenSale(bin, disputes)) };
}
