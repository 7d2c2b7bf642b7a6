import type { Caller } from '@tunlo/contracts/caller';
import { auditSubject } from '@tunlo/contracts/operator-events';
import type { ApprovalView } from '@tunlo/contracts/settlement/approvals';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import type { Books } from '../books/books.ts';
import { liftCeiling } from '../books/bound.ts';
import { audit } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import { refuseOwnLimit } from '../books/own-money.ts';
import type { Context } from '../context.ts';
import { announceAward, award, partiesToAward } from '../disputes/award.ts';
import { type Approval, acts, approvalView, decide, type Held, obstacleFor } from '../domain/approval.ts';
import { exposedKobo } from '../domain/due.ts';
import { approved } from '../domain/holds.ts';
import { memberIn } from '../domain/staff.ts';
import { carryOut } from '../trading/commands/carry-out.ts';

const setFree: Record<Held, (books: Books, approval: Approval, operator: Caller) => Promise<void>> = {
  async dues(books, { id }, operator) {
    const dues = books.dues.track(await books.context.store.dues.awaiting(id));
    const makingRoom = dues.filter((due) => exposedKobo(approved(due, id, books.now)) < exposedKobo(due));
    for (const agentId of new Set(makingRoom.map((due) => due.agentId)))
      await refuseOwnLimit(books, operator, agentId);
    await books.apply({ dues: dues.map((due) => approved(due, id, books.now)), entries: [] });
  },
  async limit(books, { id, subject }, operator) {
    await refuseOwnLimit(books, operator, subject.id);
    await liftCeiling(books, subject.id, id);
  },
  async appointee(books, { subject }) {
    books.staff.put({ ...memberIn(await books.everyMember(), subject.id), approved: true, sponsorIds: [] });
  },
  request: carryOut,
};

/** A walk-in may have sold into another account while their award waited. */
async function refuseOwnAward(books: Books, { request }: Approval, { userId }: Caller): Promise<void> {
  if ((await partiesToAward(books, award.request.parse(request))).includes(userId)) throw refuse('ownMoney');
}

export function decideApproval(
  context: Context,
  { approvalId, approve, reason }: { approvalId: string; approve: boolean; reason: string },
  operator: Caller,
): Promise<ApprovalView> {
  return inBooks(context, async (books) => {
    const before = await books.approvals.get(approvalId);
    if (!before) throw refuse('approvalNotFound');
    const obstacle = obstacleFor(operator.userId, before, await books.everyMember(), books.now);
    if (obstacle) throw obstacle;
    const approval = decide(before, approve);
    if (!approval) return approvalView(before);
    if (approval.action === 'award') await refuseOwnAward(books, approval, operator);
    books.approvals.put(approval);
    const { action, status, subject, amountKobo } = approval;
    if (approve) await setFree[acts[action].holds](books, approval, operator);
    else if (action === 'award') announceAward(books, award.request.parse(approval.request), 'refused');
    const line = action === 'appointment' ? `${status}Appointment` : status;
    // The audit log has no page for a depot, a buyer or a dispatch.
    const about = auditSubject.safeParse(subject).data ?? { kind: 'system', id: approvalId };
    audit(books.transaction, operator, line, about, { action, amountKobo, reason });
    return approvalView(approval);
  });
}
