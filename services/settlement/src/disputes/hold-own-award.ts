import { phrase } from '@tunlo/units/phrase';
import { askApproval } from '../books/approvals.ts';
import type { Books } from '../books/books.ts';
import { partiesTo } from '../books/own-money.ts';
import { type Due, isIdle, reconsidered } from '../domain/due.ts';

/**
 * For a walk-in's due that has just found an account or a claimant. If it is an award, and would now reach someone who
 * decided it, it waits for another operator whatever the bound. Answers with the due to put in the books.
 */
export async function heldIfOwnAward(books: Books, due: Due): Promise<Due> {
  const { deciderIds, ...vetted } = due;
  if (!deciderIds || !isIdle(due)) return due;
  const partyIds = await partiesTo(books, [due]);
  const askedById = deciderIds.find((id) => partyIds.includes(id));
  if (!askedById) return due;
  const { binId, saleNumber, amountKobo } = due;
  const approvalId = await askApproval(books, {
    action: 'release',
    askedById,
    subject: { kind: 'bin', id: binId },
    partyIds,
    details: [phrase('settlement.approvalOfOwnAward', { number: saleNumber })],
    // Its amount follows from the due, when the books close.
    amountKobo: 0,
  });
  const unapproved = [...due.unapproved, { approvalId, amountKobo }];
  return reconsidered({ ...vetted, unapproved }, books.now);
}
