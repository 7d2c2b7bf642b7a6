import type { Caller } from '@tunlo/contracts/caller';
import type { AgentMoney } from '@tunlo/contracts/settlement/dues';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { changeLimit } from '../books/bound.ts';
import { audit } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import { refuseOwnLimit } from '../books/own-money.ts';
import type { Context } from '../context.ts';
import { agentMoney } from '../queries/payee.ts';

async function requireAgent({ store }: Context, agentId: string): Promise<void> {
  if (!(await waitBriefly(async () => (await store.parties.get(agentId))?.agent)))
    throw refuse('agentNotFound');
}

export async function freezeAgentLimit(
  context: Context,
  { agentId, frozen }: { agentId: string; frozen: boolean },
  operator: Caller,
): Promise<void> {
  await requireAgent(context, agentId);
  await inBooks(context, async (books) => {
    // To freeze lets nothing out, so a seller need not wait for a colleague to stop a bad agent.
    if (!frozen || operator.userId === agentId) await refuseOwnLimit(books, operator, agentId);
    const act = { action: 'reinstatement', staffId: operator.userId } as const;
    await changeLimit(books, act, agentId, (party) => ({ ...party, frozen }));
  });
}

export async function setAgentLimit(
  context: Context,
  { agentId, limitKobo }: { agentId: string; limitKobo: number | null },
  operator: Caller,
): Promise<AgentMoney> {
  await requireAgent(context, agentId);
  const agent = await inBooks(context, async (books) => {
    await refuseOwnLimit(books, operator, agentId);
    const { ownLimitKobo } = await books.party(agentId);
    const act = { action: 'limit', staffId: operator.userId } as const;
    // A suspension that broke off halfway has left the limit frozen. One that went through holds it by itself.
    await changeLimit(books, act, agentId, (party) => ({ ...party, frozen: false, ownLimitKobo: limitKobo }));
    if (ownLimitKobo !== limitKobo) {
      const subject = { kind: 'agent', id: agentId } as const;
      if (limitKobo === null) audit(books.transaction, operator, 'limitReset', subject);
      else audit(books.transaction, operator, 'limitSet', subject, { limitKobo });
    }
    return books.party(agentId);
  });
  return agentMoney(context, agent);
}
