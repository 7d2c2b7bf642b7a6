import * as z from 'zod';
import { defineEvent } from '../event.ts';
import { place, versioned, wholeNumber } from '../event-fields.ts';

/** The least weight for which an agent comes to a seller, and the LGAs of their state in which they do. */
export const collects = z.object({ minimumGrams: wholeNumber, lgas: z.array(z.string()) });
export type Collects = z.infer<typeof collects>;

/** An agent's id is their user id. */
export const agentSnapshot = z.object({
  ...versioned,
  username: z.string(),
  /** The number that sellers call. */
  phone: z.string().optional(),
  place,
  /** The state that they left, whose prices they keep until an operator confirms the move. */
  movedFrom: z.string().optional(),
  verified: z.boolean(),
  suspended: z.boolean(),
  /** Who last verified or reinstated them. The rise in their limit counts against that operator's bound. */
  vouchedById: z.string().optional(),
  /** False while the agent is not buying today. Bins already with them carry on. */
  buying: z.boolean(),
  /** `base` is their pin, from which a round starts. */
  collects: collects.extend({ base: z.object({ lat: z.number(), lng: z.number() }).nullable() }).optional(),
});
export type AgentSnapshot = z.infer<typeof agentSnapshot>;

export const AgentChanged = defineEvent('agent', 'AgentChanged', z.object({ agent: agentSnapshot }), {
  personOf: ({ agent }) => agent.id,
});

export const depotSnapshot = z.object({
  ...versioned,
  name: z.string(),
  state: z.string(),
  /** Empty for a first depot that Tunlo made, until an operator fills it in. */
  address: z.string(),
  clerkIds: z.array(z.string()),
  /** No goods come in, and agents are not sent to it. */
  closed: z.boolean().optional(),
});
export type DepotSnapshot = z.infer<typeof depotSnapshot>;

export const DepotChanged = defineEvent('agent', 'DepotChanged', z.object({ depot: depotSnapshot }));
