import type { CartApi } from '@tunlo/contracts/cart/api';
import type { Handlers } from '@tunlo/service-kit/http/router';
import type { Cart } from './cart.ts';
import { type Command, changeBin } from './commands/change-bin.ts';
import { claimWalkIns, hasUnclaimedWalkIns } from './commands/claim-walk-ins.ts';
import { beginClosing, endClosing } from './commands/close-account.ts';
import { arrangeCollection } from './commands/collections.ts';
import { correctReceipt } from './commands/correct-load.ts';
import { deliverBins } from './commands/deliver-bins.ts';
import { discardWalkIn } from './commands/discard-walk-in.ts';
import { buyWalkIn } from './commands/finish-walk-in.ts';
import { receiveBins } from './commands/receive-bins.ts';
import { repeatLast } from './commands/repeat-last.ts';
import { sellBin } from './commands/sell-bin.ts';
import { submitBin } from './commands/submit-bin.ts';
import { weighForTransfer } from './commands/weigh-for-transfer.ts';
import { startWalkIn } from './commands/weigh-walk-in.ts';
import { disputeHandlers } from './disputes/handlers.ts';
import { voidSale } from './domain/after-sale.ts';
import type { Bin } from './domain/bin.ts';
import { confirmCash } from './domain/cash.ts';
import type { BinContext, Person } from './domain/context.ts';
import type { Decision } from './domain/decision.ts';
import { clear, removeLine, setLine } from './domain/editing.ts';
import { decline, returnToSeller, withdraw } from './domain/submitting.ts';
import { offerCash, validate } from './domain/validating.ts';
import { summaryOf } from './domain/view.ts';
import { resendCode } from './domain/walk-in-code.ts';
import { addLine, regradeLine, rejectLine, weigh } from './domain/weighing.ts';
import { businessOf } from './queries/business.ts';
import { lastDoor, rounds } from './queries/collections.ts';
import { daySummary } from './queries/day-summary.ts';
import { earnings } from './queries/earnings.ts';
import {
  deliveries,
  findBins,
  moneyOfSales,
  receivable,
  salesPage,
  steepRisesOfLoad,
} from './queries/for-staff.ts';
import { goodsReceivedNote, goodsReceivedNotes } from './queries/goods-received-notes.ts';
import { pending, purchases, sellHistory } from './queries/lists.ts';
import { findLoad, loadView } from './queries/loads.ts';
import { walkInTerms } from './queries/no-code.ts';
import { binOfSeller, myBin, oneBin, quoteMyBin } from './queries/one-bin.ts';
import { myData, outstanding } from './queries/personal.ts';
import { type LoadedBin, present, presentAll, presentMine } from './queries/present.ts';
import { checkReceipt, receipt, statement } from './queries/receipts.ts';
import { regulars } from './queries/regulars.ts';
import { findWaybill, oneWaybill, waybillsOf } from './queries/waybills.ts';
import { ussdHandlers } from './ussd/handlers.ts';

type DecideWith<Input> = (bin: Bin, input: Input, context: BinContext) => Decision;
type Handler<Input, Output> = (input: Input, call: { caller: Person }) => Promise<Output>;

export function handlersOf(cart: Cart): Handlers<CartApi> {
  /** A command that is one decision, needing nothing but the bin and its context. */
  function deciding<Input, Output>(
    decide: DecideWith<Input>,
    reply: (cart: Cart, loaded: LoadedBin) => Promise<Output>,
  ): Handler<Input & Command, Output> {
    return async (input: Input & Command, { caller }: { caller: Person }): Promise<Output> =>
      reply(
        cart,
        await changeBin(cart, caller, input, (bin: Bin, context: BinContext) => decide(bin, input, context)),
      );
  }

  return {
    ...disputeHandlers(cart),

    myBin: (_input, { caller }) => myBin(cart, caller),
    bin: ({ binId }, { caller }) => oneBin(cart, caller, binId),
    binOfSeller: ({ sellerId }, { caller }) => binOfSeller(cart, caller, sellerId),
    sellHistory: (input, { caller }) => sellHistory(cart, caller, input),
    earnings: (_input, { caller }) => earnings(cart, caller),
    outstanding: (_input, { caller }) => outstanding(cart, caller),
    beginClosing: ({ closingId }, { caller }) => beginClosing(cart, caller, closingId),
    endClosing: ({ closingId }, { caller }) => endClosing(cart, caller, closingId),
    myData: (_input, { caller }) => myData(cart, caller),

    setLine: deciding(setLine, presentMine),
    removeLine: deciding(removeLine, presentMine),
    clear: deciding((bin: Bin, _input: Command, context: BinContext) => clear(bin, context), presentMine),
    withdraw: deciding(
      (bin: Bin, _input: Command, context: BinContext) => withdraw(bin, context),
      presentMine,
    ),
    quote: ({ agentId }, { caller }) => quoteMyBin(cart, caller, agentId),
    submit: async (input, { caller }) => present(cart, await submitBin(cart, caller, input)),
    sell: async (input, { caller }) => present(cart, await sellBin(cart, caller, input)),
    repeatLast: (input, { caller }) => repeatLast(cart, caller, input),

    arrange: async (input, { caller }) => present(cart, await arrangeCollection(cart, caller, input)),
    lastDoor: (_input, { caller }) => lastDoor(cart, caller),
    rounds: (_input, { caller }) => rounds(cart, caller),

    isAgent: async (_input, { caller }) => (await cart.agents.get(caller.userId)) !== null,
    pending: (input, { caller }) => pending(cart, caller, input),
    purchases: (input, { caller }) => purchases(cart, caller, input),
    weigh: deciding(weigh, present),
    addLine: deciding(addLine, present),
    rejectLine: deciding(rejectLine, present),
    regradeLine: deciding(regradeLine, present),
    validate: deciding(validate, present),
    offerCash: deciding(offerCash, present),
    confirmCash: async (input, { caller }) =>
      present(cart, await changeBin(cart, caller, input, confirmCash)),
    decline: deciding(decline, async (_cart, { bin }) => ({ binId: bin.id })),
    deliver: async (input, { caller }) =>
      presentAll(cart, caller, await deliverBins(cart, caller, input), summaryOf),

    walkInTerms: (_input, { caller }) => walkInTerms(cart, caller.userId),
    weighWalkIn: async (input, { caller }) => present(cart, await startWalkIn(cart, caller, input)),
    weighWalkInForTransfer: async (input, { caller }) =>
      present(cart, await weighForTransfer(cart, caller, input)),
    regulars: (_input, { caller }) => regulars(cart, caller.userId),
    resendWalkInCode: async (input, { caller }) =>
      present(cart, await changeBin(cart, caller, input, resendCode)),
    sellWalkIn: async (input, { caller }) => present(cart, await buyWalkIn(cart, caller, input)),
    discardWalkIn: ({ binId }, { caller }) => discardWalkIn(cart, caller, binId),
    hasUnclaimedWalkIns: (input, { caller }) => hasUnclaimedWalkIns(cart, caller, input),
    claimWalkIns: (input, { caller }) => claimWalkIns(cart, caller, input),

    ...ussdHandlers(cart),

    receipt: ({ binId }, { caller }) => receipt(cart, caller, binId),
    checkReceipt: (input) => checkReceipt(cart, input),
    business: () => businessOf(cart),
    statement: (input, { caller }) => statement(cart, caller, input),

    daySummary: (input, { caller }) => daySummary(cart, caller, input),
    waybill: ({ id }, { caller }) => oneWaybill(cart, caller, id),
    findWaybill: ({ search }, { caller }) => findWaybill(cart, caller, search),
    waybills: (input, { caller }) => waybillsOf(cart, caller, input),
    goodsReceivedNote: ({ id }, { caller }) => goodsReceivedNote(cart, caller, id),
    goodsReceivedNotes: (input, { caller }) => goodsReceivedNotes(cart, caller, input),

    deliveries: (input) => deliveries(cart, input),
    receivable: (input, { caller }) => receivable(cart, caller, input),
    steepRisesOfLoad: ({ id }) => steepRisesOfLoad(cart, id),
    async receive(input, { caller }) {
      const { load, bins, alreadyReceived } = await receiveBins(cart, caller, input);
      const summaries = await presentAll(cart, caller, bins, summaryOf);
      return { ...(await loadView(cart, caller, load)), bins: summaries, alreadyReceived };
    },
    load: ({ id }, { caller }) => findLoad(cart, caller, id),
    correctLoad: (input, { caller }) => correctReceipt(cart, caller, input),
    findBins: (input, { caller }) => findBins(cart, caller, input),
    returnBin: deciding(returnToSeller, present),
    voidSale: deciding(voidSale, present),
    moneyOfSales: ({ binIds }) => moneyOfSales(cart, binIds),
    salesPage: (input) => salesPage(cart, input),
  };
}
