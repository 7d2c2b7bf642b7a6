import type { Caller } from '@tunlo/contracts/caller';
import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import { AwardChanged } from '@tunlo/contracts/settlement/events';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { phrase } from '@tunlo/units/phrase';
import type { Books } from '../books/books.ts';
import { audit } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import { partiesToSale } from '../books/own-money.ts';
import type { Context } from '../context.ts';
import type { BookedSale } from '../store/ledger.ts';
import { actOrAsk, recordIdOf, type TradeAct } from '../trading/commands/act-or-ask.ts';
import {
  bookDischarge,
  type DischargeRequest,
  dischargedIn,
  dischargeEntryId,
  dischargeRequest,
  lessCharge,
} from './domain/discharge.ts';

async function saleOf(books: Books, { binId }: DischargeRequest): Promise<BookedSale> {
  const sale = await books.sales.get(binId);
  if (!sale) throw refuse('chargeSettled');
  return sale;
}

export const dischargeAct: TradeAct<DischargeRequest, null> = {
  action: 'discharge',
  request: dischargeRequest,
  async assess(books, request) {
    const { binId, way, amountKobo, reason } = request;
    const sale = await saleOf(books, request);
    lessCharge(await books.party(sale.agentId), request);
    return {
      amountKobo,
      subject: { kind: 'bin', id: binId },
      details: [phrase(`settlement.approvalOfDischarge.${way}`, { number: sale.number, amountKobo, reason })],
      partyIds: await partiesToSale(books, sale),
    };
  },
  async perform(books, request, { id, staffId }) {
    const { binId, disputeId, way, amountKobo, reason } = request;
    const { agentId, number: saleNumber } = await saleOf(books, request);
    const left = lessCharge(await books.party(agentId), request);
    await books.apply({ entries: [bookDischarge(id, agentId, request, books.now)] });
    await books.changeParty(agentId, (agent) => ({
      ...agent,
      charges: agent.charges
        ?.map((charge) => (charge.disputeId === disputeId ? left : charge))
        .filter(({ owedKobo }) => owedKobo > 0),
    }));
    const { transaction } = books;
    transaction.emit(AwardChanged, {
      disputeId,
      round: left.round,
      status: 'booked',
      chargeOwedKobo: left.owedKobo,
      discharged: dischargedIn(await books.entriesOf([binId]), disputeId),
    });
    transaction.invalidate('payment', [agentId]);
    const details = { agentId, saleNumber, amountKobo, reason };
    audit(transaction, { userId: staffId }, `discharged.${way}`, { kind: 'bin', id: binId }, details);
    return null;
  },
};

export function discharge(
  context: Context,
  { commandId, ...request }: DischargeRequest & { commandId: string },
  operator: Caller,
): Promise<Outcome<null>> {
  return inBooks(context, async (books) => {
    const doing = { id: recordIdOf(operator, commandId), staffId: operator.userId };
    const entryId = dischargeEntryId(request.disputeId, doing.id);
    const isRepeat = (await books.entriesOf([request.binId])).some(({ id }) => id === entryId);
    if (isRepeat) return { status: 'done', result: null };
    if ((await partiesToSale(books, await saleOf(books, request))).includes(operator.userId))
      throw refuse('ownMoney');
    return actOrAsk(books, dischargeAct, request, doing);
  });
}
