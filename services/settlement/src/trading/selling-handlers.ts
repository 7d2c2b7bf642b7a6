import { mapPage } from '@tunlo/contracts/page';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import type { sellingApi } from '@tunlo/contracts/settlement/selling-api';
import type { Handlers } from '@tunlo/service-kit/http/router';
import { keyedMutex } from '@tunlo/service-kit/mutex';
import type { Context } from '../context.ts';
import { approvalView } from '../domain/approval.ts';
import { recordBuyerPayment, reverseBuyerPayment, reverseBuyerRefund } from './commands/buyer-payments.ts';
import { addBuyer, editBuyer } from './commands/buyers.ts';
import { cancelDispatch } from './commands/cancel-dispatch.ts';
import { creditNoteAct, giveBack, refundAct } from './commands/credit-invoice.ts';
import { dispatchGoods } from './commands/dispatch-goods.ts';
import { mailInvoice } from './commands/mail-invoice.ts';
import { buyerView } from './domain/buyer.ts';
import { debtOf } from './domain/debt.ts';
import { goodsToSell } from './queries/goods-to-sell.ts';
import {
  findDispatches,
  listDispatches,
  openInvoices,
  requireBuyer,
  requireDispatch,
  viewOf,
} from './queries/invoices.ts';
import { quoteDispatch } from './queries/quote.ts';

const MOST_WAITING = 100;

export function sellingHandlers(context: Context): Handlers<typeof sellingApi> {
  const { store, clock } = context;
  // Every dispatch takes the next invoice number, so a crowd of them would only undo each other's work.
  const withLock = keyedMutex(MOST_WAITING, () => refuseCommonly('unavailable'));
  return {
    buyers: async (input) =>
      mapPage(await store.buyers.page(input), (buyer) => buyerView(buyer, clock.now())),
    buyer: async ({ buyerId }) => buyerView(await requireBuyer(context, buyerId), clock.now()),
    addBuyer: (input, { caller }) => addBuyer(context, input, caller),
    editBuyer: (input, { caller }) => editBuyer(context, input, caller),
    debts: async () => debtOf((await store.invoiceBook.read()).balance, clock.now()),

    dispatches: (input) => listDispatches(context, input),
    openInvoices: (input) => openInvoices(context, input),
    findDispatches: ({ search }) => findDispatches(context, search),
    dispatch: async ({ dispatchId }) => viewOf(context, await requireDispatch(context, dispatchId)),
    waitingSales: async () =>
      (await store.approvals.waitingFor(['dispatch', 'creditNote', 'refund'])).map(approvalView),
    goodsToSell: (_, { caller }) => goodsToSell(context, caller),
    quoteDispatch: (input, { caller }) => quoteDispatch(context, input, caller),
    dispatchGoods: (input, { caller }) => withLock('invoices', () => dispatchGoods(context, input, caller)),
    mailInvoice: (input, { caller }) => mailInvoice(context, input, caller),

    recordBuyerPayment: (input, { caller }) => recordBuyerPayment(context, input, caller),
    reverseBuyerPayment: (input, { caller }) => reverseBuyerPayment(context, input, caller),
    creditInvoice: (input, { caller }) => giveBack(context, creditNoteAct, input, caller),
    cancelDispatch: (input, { caller }) => cancelDispatch(context, input, caller),
    refundBuyer: (input, { caller }) => giveBack(context, refundAct, input, caller),
    reverseRefund: (input, { caller }) => reverseBuyerRefund(context, input, caller),
  };
}
