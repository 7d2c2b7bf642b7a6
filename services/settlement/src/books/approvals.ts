import { newId } from '@tunlo/service-kit/ids';
import type { Change } from '@tunlo/service-kit/store/collection';
import { type Approval, withAmount } from '../domain/approval.ts';
import type { Due } from '../domain/due.ts';
import { awaitedKobo } from '../domain/holds.ts';
import { hasColleague } from '../domain/staff.ts';
import type { Books } from './books.ts';
import { alert } from './events.ts';

type Request = Pick<Approval, 'action' | 'askedById' | 'subject' | 'partyIds' | 'amountKobo' | 'details'> & {
  id?: string;
};

/** Requests with one `id`, as those of a load's bins are, make one approval while it waits. Answers with its id. */
export async function askApproval(books: Books, { id: sharedId, ...request }: Request): Promise<string> {
  const earlier = sharedId ? await books.approvals.get(sharedId) : null;
  if (earlier?.status === 'waiting') {
    books.approvals.put({ ...earlier, partyIds: [...new Set([...earlier.partyIds, ...request.partyIds])] });
    return earlier.id;
  }
  const id = sharedId && !earlier ? sharedId : newId();
  books.approvals.put({ ...request, id, askedAt: books.now, status: 'waiting' });
  return id;
}

export async function resizeApproval(
  books: Books,
  approvalId: string,
  resize: (amountKobo: number) => number,
): Promise<void> {
  const approval = await books.approvals.get(approvalId);
  if (approval) books.approvals.put(withAmount(approval, resize(approval.amountKobo)));
}

/** The holds on this due that were refused to this person. While they have a colleague, they may not lift them. */
export async function refusedTo(books: Books, staffId: string, due: Due): Promise<Due['unapproved']> {
  const approvals = await books.approvals.byIds(
    [...due.unapproved, ...due.doubted].map((hold) => hold.approvalId),
  );
  const refusedIds = approvals
    .filter(({ status, askedById }) => status === 'refused' && askedById === staffId)
    .map(({ id }) => id);
  if (refusedIds.length === 0 || !hasColleague(staffId, await books.everyMember(), books.now)) return [];
  return [...due.unapproved, ...due.doubted].filter(({ approvalId }) => refusedIds.includes(approvalId));
}

function risesByApproval(dues: readonly Change<Due>[]): Map<string, number> {
  const rises = new Map<string, number>();
  function count(due: Due | null, sign: 1 | -1): void {
    if (!due) return;
    for (const [approvalId, amountKobo] of awaitedKobo(due))
      rises.set(approvalId, (rises.get(approvalId) ?? 0) + sign * amountKobo);
  }
  for (const { before, after } of dues) {
    count(before, -1);
    count(after, 1);
  }
  return rises;
}

/** Brings each approval's amount into line with the dues that wait for it, and tells the operators of new ones. */
export async function closeApprovals(books: Books, dues: readonly Change<Due>[]): Promise<void> {
  for (const [approvalId, riseKobo] of risesByApproval(dues))
    await resizeApproval(books, approvalId, (amountKobo) => amountKobo + riseKobo);
  const changes = books.approvals.changed();
  await books.context.store.approvals.saveChanges(changes);
  if (changes.length > 0) books.transaction.invalidate('operator', 'staff');
  for (const { before, after } of changes) {
    if (before || after.status !== 'waiting') continue;
    const name = after.action === 'appointment' ? 'appointment' : 'approval';
    alert(books.transaction, name, after.id, { amountKobo: after.amountKobo });
  }
}
