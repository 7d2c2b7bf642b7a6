import { type Services, unlessDown } from '../services.ts';

/** An agent can weigh and validate with the agent service down, so cart's projection then answers for it. */
export async function askIfAgent({ agent, cart }: Services): Promise<boolean> {
  const own = await unlessDown(agent.mine(), undefined);
  return own === undefined ? cart.isAgent() : own !== null;
}

/** For choosing what to show: with both services down, no one is. */
export function callerIsAgent(services: Services): Promise<boolean> {
  return unlessDown(askIfAgent(services), false);
}
