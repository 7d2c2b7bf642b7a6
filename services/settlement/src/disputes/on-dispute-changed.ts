import { awardApprovalId } from '@tunlo/contracts/cart/disputes';
import { DisputeChanged } from '@tunlo/contracts/cart/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Books } from '../books/books.ts';
import { booksOf } from '../books/keep-books.ts';
import { payeeFingerprint } from '../books/walk-ins.ts';
import { bookWhatIsMissing } from '../consumers/on-sale-events.ts';
import type { Context } from '../context.ts';
import { actOrAsk } from '../trading/commands/act-or-ask.ts';
import { announceAward, award, partiesToAward } from './award.ts';
import { type AwardRequest, isBooked } from './domain/award.ts';
import { holdForDispute } from './hold.ts';

/** Cart may send one decision several times, and is answered each time. It counts against the bound once. */
async function awardOrAsk(books: Books, request: AwardRequest, staffId: string): Promise<void> {
  const { disputeId, round, binId } = request;
  const doing = { id: awardApprovalId(disputeId, round), staffId };
  if (isBooked(disputeId, await books.entriesOf([binId]))) return award.perform(books, request, doing);
  const approval = await books.approvals.get(doing.id);
  const isOwnMoney = !approval && (await partiesToAward(books, request)).includes(staffId);
  if (isOwnMoney || approval?.status === 'refused') return announceAward(books, request, 'refused');
  const { status } = await actOrAsk(books, award, request, doing);
  if (status === 'waiting') announceAward(books, request, 'unapproved');
}

export function onDisputeChanged(context: Context): Consumer {
  return on(DisputeChanged, async ({ dispute, sale, walkIn }, transaction, { republished }) => {
    const { id: disputeId, version, status, round, holdsUntil, decision } = dispute;
    if (republished || !(await context.store.disputes.put({ id: disputeId, version })).isLater) return;
    const books = booksOf(context, transaction);
    await bookWhatIsMissing(books, sale);
    await holdForDispute(books, sale, disputeId, status === 'open' ? holdsUntil : null);
    if (status !== 'open' || !decision) return;
    const { staffId, ...terms } = decision;
    const phone = walkIn && {
      phoneFingerprint: payeeFingerprint(context, context.sealer.open(walkIn.sealedPhone)),
    };
    await awardOrAsk(books, { ...terms, disputeId, round, binId: sale.binId, ...phone }, staffId);
  });
}
