import { instant, versioned } from '@tunlo/contracts/event-fields';
import { openProjection, type Projection } from '@tunlo/service-kit/store/projection';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { type Agents, openAgents } from './agents.ts';
import { type Depots, openDepots } from './depots.ts';
import { type Identities, openIdentities } from './identities.ts';
import { openPurchases, type Purchases } from './purchases.ts';
import { openTallies, type Tallies } from './tallies.ts';

const user = z.object({ ...versioned, username: z.string(), name: z.string(), isStaff: z.boolean() });
export type User = z.infer<typeof user>;

/** A seller's transfer, by bin id. It can be heard of before its sale. */
const transfer = z.object({ ...versioned, paidAt: instant.nullable() });
export type Transfer = z.infer<typeof transfer>;

export type Store = {
  agents: Agents;
  depots: Depots;
  identities: Identities;
  purchases: Purchases;
  tallies: Tallies;
  users: Projection<User>;
  transfers: Projection<Transfer>;
};

export function openStore(db: Connection): Store {
  return {
    agents: openAgents(db),
    depots: openDepots(db),
    identities: openIdentities(db),
    purchases: openPurchases(db),
    tallies: openTallies(db),
    users: openProjection(db, { name: 'users', schema: user }),
    transfers: openProjection(db, { name: 'transfers', schema: transfer }),
  };
}
