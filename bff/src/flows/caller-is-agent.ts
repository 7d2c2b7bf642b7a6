import { type Services, unlessDown } from '../services.ts';

/** An agent can weigh and validate with the agent service down, so cart's projection then answers for it. */
export async function callerIsAgent({ agent, cart }: Services): Promise<boolean> {
  const own = await unlessDown(agent.mine(), undefined);
  return own === undefined ? unlessDown(cart.isAgent(), false) : own !== null;
}
