import type { Caller } from '@tunlo/contracts/caller';
import type { StaffBound } from '@tunlo/contracts/settlement/approvals';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { audit } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import type { Context } from '../context.ts';
import { isApprover, memberIn } from '../domain/staff.ts';
import { staffBound } from '../queries/approvals.ts';

export async function setStaffBound(
  context: Context,
  { staffId, boundKobo }: { staffId: string; boundKobo: number | null },
  operator: Caller,
): Promise<StaffBound> {
  if (staffId === operator.userId) throw refuse('ownBound');
  await inBooks(context, async (books) => {
    const staff = await books.everyMember();
    const member = memberIn(staff, staffId);
    if (!isApprover(memberIn(staff, operator.userId))) throw refuse('staffNotApproved');
    if (!member.role) throw refuse('staffNotFound');
    if (member.ownBoundKobo === boundKobo) return;
    books.staff.put({ ...member, ownBoundKobo: boundKobo });
    const subject = { kind: 'user', id: staffId } as const;
    if (boundKobo === null) audit(books.transaction, operator, 'boundReset', subject);
    else audit(books.transaction, operator, 'boundSet', subject, { boundKobo });
  });
  return staffBound(context, staffId);
}
