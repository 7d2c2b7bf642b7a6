import { refuse } from '@tunlo/contracts/agent/refusals';
import type { State } from '@tunlo/nigeria/states';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { PhraseParams } from '@tunlo/units/phrase';
import type { Context } from '../context.ts';
import { type Agent, settled } from '../domain/agent.ts';
import { findAgent } from '../queries/find-agent.ts';
import { type AuditedAction, audit, type Oversight } from './audit.ts';
import { saveChange } from './save-agent.ts';

type Decision = { action: AuditedAction; details?: PhraseParams; apply(agent: Agent): Agent };

function raisesLimit(before: Agent, after: Agent): boolean {
  return (after.verified && !before.verified) || (before.suspension !== null && after.suspension === null);
}

/** A higher limit would pay the agent's sellers, so none of them may be the one to raise it. */
async function vouchFor({ purchases }: Context, { staffId }: Oversight, agent: Agent): Promise<Agent> {
  if (await purchases.holdsGoodsOf(agent.id, staffId)) throw refuse('ownAgent');
  return { ...agent, vouchedById: staffId };
}

function oversee(context: Context, who: Oversight, { action, details, apply }: Decision): Promise<Agent> {
  return context.transact(async (transaction: Transaction): Promise<Agent> => {
    const before = await findAgent(context, who.agentId);
    if (who.staffId === who.agentId) throw refuse('ownAgent');
    const decided = apply(before);
    const vouched = raisesLimit(before, decided) ? await vouchFor(context, who, decided) : decided;
    const after = await saveChange(context, transaction, before, vouched);
    if (after !== before) audit(transaction, who, action, details);
    return after;
  });
}

export function verify(
  context: Context,
  who: Oversight,
  verified: boolean,
  seenVersion?: number,
): Promise<Agent> {
  return oversee(context, who, {
    action: verified ? 'verified' : 'unverified',
    apply(agent: Agent): Agent {
      if (verified && seenVersion !== undefined && seenVersion < agent.identityVersion)
        throw refuse('changedSinceSeen');
      return { ...agent, verified };
    },
  });
}

export function confirmMove(context: Context, who: Oversight, state: State): Promise<Agent> {
  return oversee(context, who, {
    action: 'moveConfirmed',
    details: { state },
    apply(agent: Agent): Agent {
      if (agent.state !== state) throw refuse('movedAgain', { state: agent.state });
      return settled(agent);
    },
  });
}

export function suspend(context: Context, who: Oversight, reason: string): Promise<Agent> {
  return oversee(context, who, {
    action: 'suspended',
    details: { reason },
    apply: (agent: Agent): Agent => ({
      ...agent,
      suspension: agent.suspension ?? { reason, at: context.clock.now() },
    }),
  });
}

export function reinstate(context: Context, who: Oversight): Promise<Agent> {
  return oversee(context, who, {
    action: 'reinstated',
    apply: (agent: Agent): Agent => ({ ...agent, suspension: null }),
  });
}

export function revealIdentity(context: Context, who: Oversight): Promise<{ verificationNumber: string }> {
  return context.transact(async (transaction: Transaction): Promise<{ verificationNumber: string }> => {
    const { identity } = await findAgent(context, who.agentId);
    audit(transaction, who, 'identityRevealed');
    return { verificationNumber: context.sealer.open(identity.sealedNumber) };
  });
}
