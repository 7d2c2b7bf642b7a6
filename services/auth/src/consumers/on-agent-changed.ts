import { AgentChanged } from '@tunlo/contracts/agent/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';

/** A sign-in that a seller began with an SMS code must not become an agent's. */
export function onAgentChanged({ signIns, clock }: Context): Consumer {
  return on(AgentChanged, ({ agent }) => signIns.endByCode(agent.id, clock.now()));
}
