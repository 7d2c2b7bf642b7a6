import type { ActName } from '@tunlo/contracts/settlement/approvals';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { sumOf } from '@tunlo/units/money';
import { type Approval, waitingKobo } from '../domain/approval.ts';
import { awaitApproval, freeKobo, type Share } from '../domain/holds.ts';
import type { Changes } from '../domain/ledger.ts';
import { grantedKobo, limitKobo, type Party } from '../domain/party.ts';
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

/** Puts these dues in the books, and holds whatever of their shares is past the doer's bound. */
export async function letOut(books: Books, act: Act, freed: readonly Share[]): Promise<void> {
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
  const wasFree = new Map(before.map((due) => [due.id, freeKobo(due)]));
  const freed = dues.map((due) => ({
    due,
    amountKobo: Math.max(0, freeKobo(due) - (wasFree.get(due.id) ?? 0)),
  }));
  await books.apply({ dues: [], entries });
  await letOut(books, act, freed);
}

type LimitAct = Pick<Act, 'action' | 'staffId'>;

async function raiseLimit(books: Books, act: LimitAct, agent: Party, riseKobo: number): Promise<Party> {
  if (agent.ceiling) await resizeApproval(books, agent.ceiling.approvalId, () => 0);
  const doer = await boundedDoer(books, act);
  const amountKobo = doer ? count(books, doer, act.action, riseKobo) : 0;
  if (!doer || amountKobo === 0) return { ...agent, ceiling: null };
  const approvalId = await askApproval(books, {
    action: act.action,
    askedById: doer.member.id,
    subject: { kind: 'agent', id: agent.id },
    partyIds: [agent.id],
    amountKobo,
  });
  const ceilingKobo = grantedKobo(agent, books.context.rules.limits) - amountKobo;
  return { ...agent, ceiling: { approvalId, limitKobo: ceilingKobo } };
}

async function trimCeiling(books: Books, agent: Party): Promise<Party> {
  if (!agent.ceiling) return agent;
  const aboveKobo = Math.max(0, grantedKobo(agent, books.context.rules.limits) - agent.ceiling.limitKobo);
  await resizeApproval(books, agent.ceiling.approvalId, () => aboveKobo);
  return aboveKobo === 0 ? { ...agent, ceiling: null } : agent;
}

/** Changes what an agent's limit rests on. The limit rises only as far as the doer's bound allows. */
export async function changeLimit(
  books: Books,
  act: LimitAct,
  agentId: string,
  change: (agent: Party) => Party,
): Promise<void> {
  const { limits } = books.context.rules;
  const before = await books.party(agentId);
  const after = change(before);
  const riseKobo = grantedKobo(after, limits) - limitKobo(before, limits);
  // To name a limit asks for it afresh, even if that rise is waiting or was refused.
  const isAsked = act.action === 'limit' || grantedKobo(after, limits) > grantedKobo(before, limits);
  const agent = await (isAsked && riseKobo > 0
    ? raiseLimit(books, act, after, riseKobo)
    : trimCeiling(books, after));
  await books.changeParty(agentId, () => agent);
}
