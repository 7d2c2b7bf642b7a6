import { settlementApi } from '@tunlo/contracts/settlement/api';
import { namePeopleIfUp } from '../../flows/name-people.ts';
import { checked, router, signedInProcedure } from '../base.ts';
import { forward } from '../forward.ts';

export const sellingRouter = router({
  buyers: forward('settlement', 'buyers'),
  buyer: forward('settlement', 'buyer'),
  addBuyer: forward('settlement', 'addBuyer'),
  editBuyer: forward('settlement', 'editBuyer'),
  debts: forward('settlement', 'debts'),
  dispatches: forward('settlement', 'dispatches'),
  openInvoices: forward('settlement', 'openInvoices'),
  find: forward('settlement', 'findDispatches'),
  waiting: forward('settlement', 'waitingSales'),
  dispatch: signedInProcedure(settlementApi.dispatch.access)
    .input(checked(settlementApi.dispatch.input))
    .query(async ({ ctx: { services }, input }) => {
      const dispatch = await services.settlement.dispatch(input);
      const { payments, creditNotes, refunds, mailings, cancellation } = dispatch;
      const reversals = [...payments, ...refunds].flatMap(({ reversal }) => reversal ?? []);
      const records = [
        dispatch,
        ...payments,
        ...reversals,
        ...creditNotes,
        ...refunds,
        ...mailings,
        cancellation ?? [],
      ].flat();
      const staffIds = records.map(({ staffId }) => staffId);
      const personOf = await namePeopleIfUp(services, staffIds);
      return {
        ...dispatch,
        usernames: Object.fromEntries(staffIds.map((id) => [id, personOf(id)?.username])),
      };
    }),
  goods: forward('settlement', 'goodsToSell'),
  quote: forward('settlement', 'quoteDispatch'),
  dispatchGoods: forward('settlement', 'dispatchGoods'),
  mailInvoice: forward('settlement', 'mailInvoice'),
  recordPayment: forward('settlement', 'recordBuyerPayment'),
  reversePayment: forward('settlement', 'reverseBuyerPayment'),
  creditInvoice: forward('settlement', 'creditInvoice'),
  cancelDispatch: forward('settlement', 'cancelDispatch'),
  refund: forward('settlement', 'refundBuyer'),
  reverseRefund: forward('settlement', 'reverseRefund'),
});
