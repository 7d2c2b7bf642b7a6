import { refuse } from '@tunlo/contracts/agent/refusals';
import { everyItem } from '@tunlo/contracts/page';
import { identityKey } from '@tunlo/nigeria/identity';
import type { Context } from '../context.ts';
import type { Agent } from '../domain/agent.ts';
import { freesNumber, isOpenTo } from '../domain/identity.ts';

const AT_ONCE = 100;

/** It leaves out the method, or a NIN could be given again as a voter's card. */
export function fingerprintOf({ sealer }: Context, { identity }: Agent): string {
  return sealer.fingerprint(`identity:${identityKey(sealer.open(identity.sealedNumber))}`);
}

/** Call it in the transaction that saves the agent. Claims are kept even where twins are allowed, to list them. */
export async function claimIdentity(context: Context, agent: Agent): Promise<void> {
  const before = await context.identities.claim(fingerprintOf(context, agent), agent.id);
  if (context.uniqueIdentities && !isOpenTo(before, agent.id))
    throw refuse('identityTaken').at('verificationNumber');
}

export async function changeClaim(context: Context, before: Agent, after: Agent): Promise<void> {
  const given = fingerprintOf(context, before);
  if (given === fingerprintOf(context, after)) return;
  await claimIdentity(context, after);
  if (freesNumber(before)) await context.identities.release(given, before.id);
  else await context.identities.claim(given, before.id);
}

async function claimIfMissing(context: Context, agentId: string): Promise<void> {
  await context.transact(async (): Promise<void> => {
    const agent = (await context.isErased(agentId)) ? null : await context.agents.get(agentId);
    if (agent) await context.identities.claim(fingerprintOf(context, agent), agentId);
  });
}

async function unclaimedOf(context: Context, agents: readonly Agent[]): Promise<string[]> {
  const given = agents.map((agent: Agent) => ({ agentId: agent.id, number: fingerprintOf(context, agent) }));
  const claims = await context.identities.byIds(given.map(({ number }) => number));
  return given
    .filter(
      ({ agentId, number }) =>
        !claims.some(({ id, holderIds }) => id === number && holderIds.includes(agentId)),
    )
    .map(({ agentId }) => agentId);
}

/** Claims the numbers that were given to a release which keeps no claims. It refuses no one, and so finds twins. */
export async function claimMissing(context: Context, stop: AbortSignal): Promise<void> {
  const unclaimed = everyItem(async (cursor) => {
    const { items, nextCursor } = await context.agents.page({ cursor, limit: AT_ONCE });
    return { items: await unclaimedOf(context, items), nextCursor };
  });
  for await (const agentId of unclaimed) {
    if (stop.aborted) return;
    await claimIfMissing(context, agentId);
  }
}
