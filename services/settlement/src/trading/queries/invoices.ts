import type { Days } from '@tunlo/contracts/days';
import { mapPage, type Page, type PageRequest } from '@tunlo/contracts/page';
import { readInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { Age, Dispatch, DispatchView } from '@tunlo/contracts/settlement/selling';
import { refuseSelling } from '@tunlo/contracts/settlement/selling-api';
import type { Context } from '../../context.ts';
import type { Buyer } from '../domain/buyer.ts';
import { dueDaysOf } from '../domain/debt.ts';
import { dispatchView } from '../domain/invoice.ts';

type OfBuyer = PageRequest & { buyerId?: string };

export function viewOf({ rules, clock }: Context, dispatch: Dispatch): DispatchView {
  return dispatchView(dispatch, rules.mostWithheldBasisPoints, clock.now());
}

export async function requireBuyer({ store }: Context, buyerId: string): Promise<Buyer> {
  const buyer = await store.buyers.get(buyerId);
  if (!buyer) throw refuseSelling('buyerNotFound');
  return buyer;
}

export async function requireDispatch({ store }: Context, dispatchId: string): Promise<Dispatch> {
  const dispatch = await store.dispatches.get(dispatchId);
  if (!dispatch) throw refuseSelling('dispatchNotFound');
  return dispatch;
}

export async function listDispatches(context: Context, query: OfBuyer & Days): Promise<Page<DispatchView>> {
  return mapPage(await context.store.dispatches.page(query), (dispatch) => viewOf(context, dispatch));
}

export async function openInvoices(
  context: Context,
  { only, ...query }: OfBuyer & { only: 'unpaid' | 'overdue' | 'overpaid' | Age },
): Promise<Page<DispatchView>> {
  const which =
    only === 'unpaid' || only === 'overpaid'
      ? { standing: only }
      : ({ standing: 'unpaid', ...dueDaysOf(only, context.clock.now()) } as const);
  const page = await context.store.dispatches.pageOfOpen({ ...query, ...which });
  return mapPage(page, (dispatch) => viewOf(context, dispatch));
}

export async function findDispatches(context: Context, search: string): Promise<Page<DispatchView>> {
  const found = await context.store.dispatches.find(readInvoiceNumber(search), search);
  return { items: found.map((dispatch) => viewOf(context, dispatch)), nextCursor: null };
}
