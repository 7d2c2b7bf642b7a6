import type { ActName } from '@tunlo/contracts/settlement/approvals';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { sumOf } from '@tunlo/units/money';
import { type Approval, waitingKobo } from '../domain/approval.ts';
import { doubtedKobo } from '../domain/due.ts';
import { awaitApproval, type Freed, freeKobo } from '../domain/holds.ts';
import type { Changes } from '../domain/ledger.ts';
import { allowedKobo, isSuspended, limitKobo, namedKobo, type Party } from '../domain/party.ts';
import { boundKobo, type Member, newMember, usedKobo, withUse } from '../domain/staff.ts';
import { askApproval, resizeApproval } from './approvals.ts';
import type { Books } from './books.ts';
import { partiesTo } from './own-money.ts';

/** Something that a member of staff did. An event of format 1 does not say who. */
export type Act = { action: ActName; staffId: string | undefined; subject: Approval['subject']; id?: string };

type Bounded = { member: Member; roomKobo: number };

/** Null where no bound applies. None could hold whoever has the signing key. */
async function boundedDoer(books: Books, { staffId }: Pick<Act, 'staffId'>): Promise<Bounded | null> {
  if (!staffId || staffId === systemCaller.userId) return null;
  const member = (await books.staff.get(staffId)) ?? newMember(staffId);
  const mostKobo = boundKobo(member, books.context.rules.staffBoundKobo);
  return mostKobo === null ? null : { member, roomKobo: Math.max(0, mostKobo - usedKobo(member, books.now)) };
}

/** Counts what fits against the bound, and answers with what must wait. */
function count(books: Books, { member, roomKobo }: Bounded, action: ActName, amountKobo: number): number {
  const waitsKobo = waitingKobo(action, amountKobo, roomKobo);
  if (waitsKobo < amountKobo) books.staff.put(withUse(member, amountKobo - waitsKobo, books.now));
  return waitsKobo;
}

/** For an act that waits whole. False, and nothing counted, if it is past the doer's bound. */
export async function countIfWithinBound(
  books: Books,
  act: Pick<Act, 'action' | 'staffId'>,
  amountKobo: number,
): Promise<boolean> {
  const doer = await boundedDoer(books, act);
  return !doer || count(books, doer, act.action, amountKobo) === 0;
}

/** Puts these dues in the books, and holds whatever of their shares is past the doer's bound. */
export async function letOut(books: Books, act: Act, freed: readonly Freed[]): Promise<void> {
  const doer = await boundedDoer(books, act);
  const dues = freed.map(({ due }) => due);
  const freedKobo = sumOf(freed, ({ amountKobo }) => amountKobo);
  const waitsKobo = doer ? count(books, doer, act.action, freedKobo) : 0;
  if (!doer || waitsKobo === 0) return books.apply({ dues, entries: [] });
  const { staffId: _staffId, ...about } = act;
  const partyIds = await partiesTo(books, dues);
  // Its amount follows from the dues, when the books close.
  const id = await askApproval(books, { ...about, askedById: doer.member.id, partyIds, amountKobo: 0 });
  await books.apply({ dues: awaitApproval(freed, waitsKobo, id), entries: [] });
}

/** Applies what a member of staff decided. It counts for as much as it frees, so no kind of act can forget to. */
export async function applyAct(books: Books, act: Act, { dues, entries }: Changes): Promise<void> {
  if (!(await boundedDoer(books, act))) return books.apply({ dues, entries });
  const before = await books.dues.byIds(dues.map(({ id }) => id));
  const earlier = new Map(before.map((due) => [due.id, due]));
  const freed = dues.map((due): Freed => {
    const was = earlier.get(due.id);
    const unexposedKobo = was ? doubtedKobo(was) - doubtedKobo(due) : 0;
    const amountKobo = Math.max(0, freeKobo(due) - (was ? freeKobo(was) : 0)) + unexposedKobo;
    return { due, amountKobo, unexposedKobo };
  });
  await books.apply({ dues: [], entries });
  await letOut(books, act, freed);
}

type LimitAct = Pick<Act, 'action' | 'staffId'>;

/** Counts a rise that ends at `topKobo`, and answers with where the limit must stay until the rest is approved. */
async function countRise(
  books: Books,
  act: LimitAct,
  agentId: string,
  { riseKobo, topKobo }: { riseKobo: number; topKobo: number },
): Promise<Party['ceiling']> {
  const doer = await boundedDoer(books, act);
  const amountKobo = doer ? count(books, doer, act.action, riseKobo) : 0;
  if (!doer || amountKobo === 0) return null;
  const approvalId = await askApproval(books, {
    action: act.action,
    askedById: doer.member.id,
    subject: { kind: 'agent', id: agentId },
    partyIds: [agentId],
    amountKobo,
  });
  return { approvalId, limitKobo: topKobo - amountKobo };
}

/** A ceiling's approval is for what lies between it and `topKobo`. With nothing there, both end. */
async function trim(books: Books, ceiling: Party['ceiling'], topKobo: number): Promise<Party['ceiling']> {
  if (!ceiling) return null;
  const aboveKobo = Math.max(0, topKobo - ceiling.limitKobo);
  await resizeApproval(books, ceiling.approvalId, () => aboveKobo);
  return aboveKobo === 0 ? null : ceiling;
}

async function trimCeilings(books: Books, agent: Party): Promise<Party> {
  const { limits } = books.context.rules;
  const ceiling = await trim(books, agent.ceiling, namedKobo(agent, limits));
  const reinstated = { ...agent, ceiling, probation: null };
  return { ...reinstated, probation: await trim(books, agent.probation, limitKobo(reinstated, limits)) };
}

/** Takes the place of whatever rise was waiting. */
async function raiseLimit(books: Books, act: LimitAct, agent: Party, riseKobo: number): Promise<Party> {
  for (const earlier of [agent.ceiling, agent.probation]) await trim(books, earlier, 0);
  const topKobo = namedKobo(agent, books.context.rules.limits);
  return { ...agent, ceiling: await countRise(books, act, agent.id, { riseKobo, topKobo }), probation: null };
}

/**
 * Changes what an agent's limit rests on. The limit rises only as far as the doer's bound allows. A rise counts against
 * whoever made it even during a suspension, and whoever ends that answers only for the limit already allowed.
 */
export async function changeLimit(
  books: Books,
  act: LimitAct,
  agentId: string,
  change: (agent: Party) => Party,
): Promise<void> {
  const { limits } = books.context.rules;
  const before = await books.party(agentId);
  const after = change(before);
  const riseKobo = namedKobo(after, limits) - allowedKobo(before, limits);
  // To name a limit asks for it afresh, even if that rise is waiting or was refused.
  const isAsked = act.action === 'limit' || namedKobo(after, limits) > namedKobo(before, limits);
  const agent = await (isAsked && riseKobo > 0
    ? raiseLimit(books, act, after, riseKobo)
    : trimCeilings(books, after));
  const topKobo = limitKobo(agent, limits);
  const restored = { riseKobo: Math.min(topKobo, allowedKobo(before, limits)), topKobo };
  const probation = isSuspended(before)
    ? await countRise(books, { ...act, action: 'reinstatement' }, agentId, restored)
    : agent.probation;
  await books.changeParty(agentId, () => ({ ...agent, probation }));
}

export async function liftCeiling(books: Books, agentId: string, approvalId: string): Promise<void> {
  const agent = await books.party(agentId);
  const kind = agent.probation?.approvalId === approvalId ? 'probation' : 'ceiling';
  const lifted = await trimCeilings(books, { ...agent, [kind]: null });
  await books.changeParty(agentId, () => lifted);
}
