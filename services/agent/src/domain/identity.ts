import * as z from 'zod';
import type { Agent } from './agent.ts';

/** Its id is the fingerprint of an identity number. */
export const identityClaim = z.object({
  id: z.string(),
  /** Several are twins, who gave it while numbers did not have to be unique. */
  holderIds: z.array(z.string()),
  /** An agent who gave it was erased while suspended. */
  barred: z.boolean().default(false),
});
export type IdentityClaim = z.infer<typeof identityClaim>;

export function isOpenTo(claim: IdentityClaim | null, agentId: string): boolean {
  return claim === null || claim.holderIds.includes(agentId);
}

/**
 * Whether an agent who gives a new number frees the old one. A slip of the thumb may be someone else's number, and
 * must be freed. One under which they were verified or suspended must not open a second account.
 */
export function freesNumber({ verified, suspension }: Agent): boolean {
  return !verified && suspension === null;
}

/** Twins are dealt with when one is left trading, unless that one came back after another's suspension. */
export function needsReview(agent: Agent, twins: readonly Agent[]): boolean {
  const isCause = ({ suspension }: Agent): boolean =>
    suspension === null || suspension.at < agent.registeredAt;
  return agent.suspension === null && twins.some(isCause);
}
