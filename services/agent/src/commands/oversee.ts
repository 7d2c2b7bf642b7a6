import { refuse } from '@tunlo/contracts/agent/refusals';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { PhraseParams } from '@tunlo/units/phrase';
import type { Context } from '../context.ts';
import type { Agent } from '../domain/agent.ts';
import { findAgent } from '../queries/find-agent.ts';
import { type AuditedAction, audit, type Oversight } from './audit.ts';
import { saveChange } from './save-agent.ts';

type Decision = { action: AuditedAction; details?: PhraseParams; apply(agent: Agent): Agent };

function oversee(context: Context, who: Oversight, { action, details, apply }: Decision): Promise<Agent> {
  return context.transact(async (transaction: Transaction): Promise<Agent> => {
    const before = await findAgent(context, who.agentId);
    const after = await saveChange(context, transaction, before, apply(before));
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
