import type { Caller } from '@tunlo/contracts/caller';
import { mapPage, type Page, type QueueRequest } from '@tunlo/contracts/page';
import type { StaffBound, WaitingApproval } from '@tunlo/contracts/settlement/approvals';
import type { Context } from '../context.ts';
import { approvalView, obstacleFor } from '../domain/approval.ts';
import { boundKobo, newMember, usedKobo } from '../domain/staff.ts';

export async function waitingApprovals(
  { store, clock }: Context,
  request: QueueRequest,
  reader: Caller,
): Promise<Page<WaitingApproval>> {
  const [page, staff] = await Promise.all([store.approvals.pageOfWaiting(request), store.staff.all()]);
  return mapPage(page, (approval) => {
    const obstacle = obstacleFor(reader.userId, approval, staff, clock.now());
    return { ...approvalView(approval), obstacle: obstacle?.reason ?? null };
  });
}

export async function staffBound({ store, clock, rules }: Context, staffId: string): Promise<StaffBound> {
  const member = (await store.staff.get(staffId)) ?? newMember(staffId);
  return {
    boundKobo: boundKobo(member, rules.staffBoundKobo),
    ownBoundKobo: member.ownBoundKobo,
    usedKobo: usedKobo(member, clock.now()),
    approved: member.approved,
  };
}
