import type { Context } from '../context.ts';
import type { Agent } from '../domain/agent.ts';
import { type IdentityClaim, needsReview } from '../domain/identity.ts';

type Twins = { all: Agent[]; of(agentId: string): Agent[] };

/** The agents who share an identity number: all of them, or these and theirs. */
export async function findTwins(
  { identities, agents }: Context,
  agentIds?: readonly string[],
): Promise<Twins> {
  const groups = (await identities.shared(agentIds)).map(({ holderIds }: IdentityClaim) => holderIds);
  const all = await agents.getMany([...new Set(groups.flat())]);
  function of(agentId: string): Agent[] {
    const ids = new Set(groups.filter((group: string[]): boolean => group.includes(agentId)).flat());
    return all.filter(({ id }: Agent): boolean => id !== agentId && ids.has(id));
  }
  return { all, of };
}

export async function countTwinsToReview(context: Context): Promise<number> {
  const twins = await findTwins(context);
  return twins.all.filter((agent: Agent): boolean => needsReview(agent, twins.of(agent.id))).length;
}
