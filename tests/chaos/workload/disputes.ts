import { messageOf } from '@tunlo/local-servers/message-of';
import { openMarket } from '../../support/market.ts';
import { profitKoboOf, type Sale, totalKoboOf } from '../journal.ts';
import type { Random } from '../random.ts';
import { onceUp, until } from '../until.ts';
import type { Cast } from './cast.ts';
import type { Errands, Proofs } from './errands.ts';
import { type RunContext, retryCommand, withPhone } from './phone.ts';
import { makeSale, planSale } from './sale.ts';

const POLL_MS = 500;
/** Longer than any fault. */
const LONGEST_WAIT_MS = 120_000;

/** Cash sales whose cash never comes, one after another. They have people of their own, whose money is checked here. */
export async function disputesOf(context: RunContext, cast: Cast, proofs: Proofs): Promise<Errands['run']> {
  const { stage, journal } = context;
  const market = openMarket(stage.demo.url);
  const seller = withPhone(context, await market.newSeller());
  const agent = withPhone(context, await market.newAgent());
  const { disputes, money, sales } = cast.operator.api.operator;

  /** The seller has the award in one transfer, and the agent, who is charged for it, has only their profit. */
  async function isSettled(sale: Sale, disputeId: string): Promise<boolean> {
    const { dues } = await money.moneyOfSale.query({ binId: sale.binId });
    const { awards, charge } = await agent.api.disputes.get.query({ disputeId });
    const award = dues.find((due) => due.disputeId === disputeId);
    const transfers = await market.sandbox.transfersTo(seller.accountNumber);
    const paid = transfers.filter(({ status }) => status === 'success');
    const awarded = (await seller.api.payment.myDues.query({ limit: 500 })).totals?.paidKobo;
    const kept = dues.filter((due) => due !== award).reduce((sum, due) => sum + due.amountKobo, 0);
    return (
      dues.every(({ status }) => status === 'paid') &&
      paid.some(({ reference }) => reference === award?.reference) &&
      paid.reduce((sum, { amount }) => sum + amount, 0) === awarded &&
      awards[0]?.paidKobo === totalKoboOf(sale) &&
      charge?.owedKobo === 0 &&
      kept === profitKoboOf(sale)
    );
  }

  async function dispute(random: Random): Promise<void> {
    const sale = await makeSale(context, seller, { ...planSale(cast, random), agent, cash: true });
    const { binId } = sale;
    const answer = await retryCommand(context, 'answerCash', () =>
      seller.api.disputes.answerCash.mutate({ binId, came: false }),
    );
    const disputeId = answer.disputes[0]?.id ?? '';
    const decision = {
      disputeId,
      outcome: 'upheld',
      reason: 'No cash',
      paySellerKobo: totalKoboOf(sale),
    } as const;
    // The decision is sent again and again, until it has taken effect.
    const decide = () => retryCommand(context, 'decide', () => disputes.decide.mutate(decision));
    await until(async () => (await decide()).status === 'upheld', stage.stop, POLL_MS);
    // A void with pay books the agent's dues, and leaves the depot's stock to the run's other checks.
    const dues = { sale: 'pay', profit: 'pay', cashAdvance: 'pay' } as const;
    await retryCommand(context, 'void', () => sales.voidSale.mutate({ binId, reason: 'Settled', dues }));
    const what = `the award for sale ${sale.number}`;
    journal.errands.push(what);
    proofs.set(what, () => isSettled(sale, disputeId));
    // Or the next charge could be met from this sale's dues, and the sums of each be harder to tell.
    const isMet = async () => (await agent.api.disputes.get.query({ disputeId })).charge?.owedKobo === 0;
    const giveUpAt = Date.now() + LONGEST_WAIT_MS;
    await until(async () => Date.now() > giveUpAt || onceUp(isMet, stage.stop), stage.stop, POLL_MS);
  }

  let last = Promise.resolve();
  return (random: Random): Promise<void> => {
    last = last
      .then(() => dispute(random))
      .catch((error) => void journal.surprises.push(`a dispute: ${messageOf(error)}`));
    return last;
  };
}
