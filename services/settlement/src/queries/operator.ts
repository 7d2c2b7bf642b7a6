import { hasAccess } from '@tunlo/contracts/access';
import type { Caller } from '@tunlo/contracts/caller';
import { dueIdsOf } from '@tunlo/contracts/cart/sale';
import { mapPage, type Page, type PageRequest } from '@tunlo/contracts/page';
import { withParts } from '@tunlo/contracts/settlement/due-facts';
import type {
  BatchRow,
  DueView,
  HeldLoad,
  PayoutView,
  StrayTransfer,
} from '@tunlo/contracts/settlement/dues';
import { sumOf } from '@tunlo/units/money';
import type { Context } from '../context.ts';
import { heldFromKobo } from '../domain/adjustments.ts';
import { withheldFromAgentKobo } from '../domain/corrections.ts';
import { type Due, exposedKobo } from '../domain/due.ts';
import { isLive, isRecordable, isStopped, type Payout } from '../domain/payout.ts';
import { holderOf } from '../store/accounts.ts';
import { dueViews } from './due-views.ts';
import { sharingOf, walkInAccountOf } from './walk-in-accounts.ts';

/** `dues` matter only while it has no outcome. */
export function payoutView(payout: Payout, dues: readonly Due[] = []): PayoutView {
  const { id, payeeId, dueIds, amountKobo, feeKobo, status, reason, bankReference, createdAt } = payout;
  const recordable = isRecordable(payout) && status !== 'failed' && status !== 'reversed';
  return {
    reference: id,
    payeeId,
    dueIds,
    amountKobo,
    feeKobo,
    status,
    reason,
    recordable,
    bankReference,
    batchId: payout.batchId,
    inFile: payout.batchId !== null && payout.inFile,
    stopped: isStopped(payout, dues),
    createdAt,
  };
}

/** A reader who moves no money is offered no action. */
export async function moneyOfSale(
  context: Context,
  binId: string,
  reader: Caller,
): Promise<{
  dues: DueView[];
  payouts: PayoutView[];
  exposedKobo: number;
  sharedByPhones?: number;
  sharedUnchecked?: boolean;
}> {
  const agreed = await withParts(dueIdsOf(binId), context.store.dues.byIds);
  const dues = [...agreed, ...(await context.store.dues.awardsOf(binId))];
  const payouts = await context.store.payouts.ofDues(dues.map(({ id }) => id));
  const paidWith = await context.store.dues.byIds(payouts.filter(isLive).flatMap(({ dueIds }) => dueIds));
  const [sale] = await context.store.sales.byIds([binId]);
  const account = sale && (await walkInAccountOf(context, sale));
  const acts = hasAccess(reader, 'operator');
  return {
    ...(account && (await sharingOf(context, account))),
    dues: (await dueViews(context, dues, 'operator')).map((due) => (acts ? due : { ...due, actions: [] })),
    exposedKobo: sumOf(dues, exposedKobo),
    payouts: payouts
      .toSorted((a, b) => a.createdAt.localeCompare(b.createdAt))
      .map((payout) => ({ ...payoutView(payout, paidWith), ...(!acts && { recordable: false }) })),
  };
}

export async function heldLoads(
  { store }: Context,
  request: PageRequest & { agentId?: string },
): Promise<Page<HeldLoad>> {
  const page = await store.loads.pageOfHeld(request);
  const items: HeldLoad[] = [];
  for (const {
    held: _held,
    bookedCount: _bookedCount,
    place: _place,
    parts: _parts,
    ...load
  } of page.items) {
    const dues = await store.dues.ofLoad(load.id);
    items.push({
      ...load,
      agentHeldKobo: sumOf(dues, (due) => heldFromKobo('agent', due)),
      withheldKobo: withheldFromAgentKobo(dues),
      sellersHeldKobo: sumOf(dues, (due) => heldFromKobo('seller', due)),
    });
  }
  return { ...page, items };
}

export async function batchRows(
  { store, sealer }: Context,
  request: PageRequest & { batchId: string },
): Promise<Page<BatchRow>> {
  const page = await store.payouts.pageOfBatch(request.batchId, request);
  const accounts = await store.accounts.byIds(page.items.flatMap((payout) => payout.accountId ?? []));
  const dues = await store.dues.byIds(page.items.filter(isLive).flatMap((payout) => payout.dueIds));
  return mapPage(page, (payout) => {
    // Gone once its owner has been erased, and no transfer to it can come back.
    const account = accounts.find(({ id }) => id === payout.accountId);
    const { bankName = '', bankCode = '' } = account ?? {};
    const holder = account ? holderOf(sealer, account) : { accountName: '', accountNumber: '' };
    return { ...payoutView(payout, dues), ...holder, bankName, bankCode };
  });
}

export async function strayTransfers({ store }: Context, request: PageRequest): Promise<Page<StrayTransfer>> {
  return mapPage(await store.strays.pageOfOpen(request), ({ id, amountKobo, foundAt }) => ({
    reference: id,
    amountKobo,
    foundAt,
  }));
}
