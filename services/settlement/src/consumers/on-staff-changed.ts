import { StaffChanged } from '@tunlo/contracts/auth/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { askApproval, resizeApproval } from '../books/approvals.ts';
import { booksOf } from '../books/keep-books.ts';
import type { Context } from '../context.ts';
import { appointed, isRemoval, type Member, memberIn } from '../domain/staff.ts';

const approvalIdOf = ({ id, version }: Member): string => `${id}-${version}`;

export function onStaffChanged(context: Context): Consumer {
  return on(StaffChanged, async ({ appointment }, transaction) => {
    const { id, version, byId } = appointment;
    const books = booksOf(context, transaction);
    const staff = await books.everyMember();
    const before = memberIn(staff, id);
    if (before.version >= version) return;
    const member = appointed(appointment, staff, context.rules.staffBoundKobo, books.now);
    books.staff.put(member);
    transaction.invalidate('operator', 'staff');
    await resizeApproval(books, approvalIdOf(before), () => 0);
    if (member.approved || isRemoval(appointment) || byId === null) return;
    await askApproval(books, {
      id: approvalIdOf(member),
      action: 'appointment',
      askedById: byId,
      subject: { kind: 'user', id },
      partyIds: [id],
      amountKobo: 0,
    });
  });
}
