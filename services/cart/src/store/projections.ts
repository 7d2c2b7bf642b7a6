import { type AgentSnapshot, agentSnapshot } from '@tunlo/contracts/agent/events';
import { type ProductSnapshot, productSnapshot } from '@tunlo/contracts/catalogue/events';
import { versioned } from '@tunlo/contracts/event-fields';
import { type Business, businessSchema } from '@tunlo/contracts/settlement/business';
import {
  type BankAccountSnapshot,
  bankAccountSnapshot,
  type DueSnapshot,
  dueSnapshot,
} from '@tunlo/contracts/settlement/events';
import { type Depots, openDepots } from '@tunlo/service-kit/store/depots';
import { openProjection, type Projection } from '@tunlo/service-kit/store/projection';
import type { Connection } from 'mongoose';
import * as z from 'zod';

const person = z.object({
  ...versioned,
  name: z.string(),
  phone: z.string().nullable(),
  state: z.string().optional(),
  businessName: z.string().optional(),
});

export type Projections = {
  depots: Depots;
  products: Projection<ProductSnapshot>;
  businesses: Projection<Business>;
  people: Projection<z.infer<typeof person>>;
  dues: Projection<DueSnapshot> & { paidWhole(ids: readonly string[]): Promise<string[]> };
  agents: Projection<AgentSnapshot> & { suspendedIds(): Promise<string[]> };
  accounts: Projection<BankAccountSnapshot> & {
    preferredOf(userId: string): Promise<BankAccountSnapshot | null>;
  };
};

export function openProjections(db: Connection): Projections {
  const agents = openProjection(db, {
    name: 'agents',
    schema: agentSnapshot,
    indexes: [[{ suspended: 1, id: 1 }]],
  });
  const accounts = openProjection(db, {
    name: 'accounts',
    schema: bankAccountSnapshot,
    indexes: [[{ userId: 1 }]],
  });
  const dues = openProjection(db, { name: 'dues', schema: dueSnapshot });
  return {
    depots: openDepots(db),
    products: openProjection(db, { name: 'products', schema: productSnapshot }),
    businesses: openProjection(db, { name: 'businesses', schema: businessSchema }),
    people: openProjection(db, { name: 'people', schema: person, indexes: [[{ phone: 1 }]] }),
    dues: {
      ...dues,
      paidWhole: (ids) => dues.ids({ _id: { $in: ids }, status: 'paid', restId: null }),
    },
    agents: {
      ...agents,
      suspendedIds: () => agents.ids({ suspended: true }),
    },
    accounts: {
      ...accounts,
      preferredOf: (userId) => accounts.findOne({ userId, preferred: true, deleted: false }),
    },
  };
}
