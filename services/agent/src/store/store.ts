import { type Copies, openCopies } from '@tunlo/service-kit/store/copies';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import { type Agents, openAgents } from './agents.ts';
import { openPurchases, type Purchases } from './purchases.ts';
import { openTallies, type Tallies } from './tallies.ts';

export type User = { id: string; version: number; username: string; name: string; isStaff: boolean };

/** A seller's transfer, by bin id. It can be heard of before its sale. */
export type Transfer = { id: string; version: number; paidAt: Instant | null };

export type Store = {
  agents: Agents;
  purchases: Purchases;
  tallies: Tallies;
  users: Copies<User>;
  transfers: Copies<Transfer>;
};

export function openStore(db: Connection): Store {
  return {
    agents: openAgents(db),
    purchases: openPurchases(db),
    tallies: openTallies(db),
    users: openCopies<User>(db, 'users'),
    transfers: openCopies<Transfer>(db, 'transfers'),
  };
}
