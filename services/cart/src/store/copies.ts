import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import type { BankAccountSnapshot, DueSnapshot } from '@tunlo/contracts/settlement/events';
import { type Copies, openCopies, type Snapshot } from '@tunlo/service-kit/store/copies';
import type { Connection } from 'mongoose';
import type { Contact } from '../domain/view.ts';
import { type Products, withRecentProducts } from './recent-products.ts';

/** What this service keeps of the others' records. */
export type CartCopies = {
  products: Products;
  people: Copies<Snapshot & Contact>;
  dues: Copies<DueSnapshot>;
  agents: Copies<AgentSnapshot> & { suspendedIds(): Promise<string[]> };
  accounts: Copies<BankAccountSnapshot> & {
    preferredOf(userId: string): Promise<BankAccountSnapshot | null>;
    removeAllOf(userId: string): Promise<void>;
  };
};

export function openCartCopies(db: Connection): CartCopies {
  const agents = openCopies<AgentSnapshot>(db, 'agents', [{ suspended: 1, id: 1 }]);
  const accounts = openCopies<BankAccountSnapshot>(db, 'accounts', [{ userId: 1 }]);
  return {
    products: withRecentProducts(openCopies(db, 'products')),
    people: openCopies(db, 'people'),
    dues: openCopies(db, 'dues'),
    agents: {
      ...agents,
      suspendedIds: (): Promise<string[]> => agents.model.distinct('id', { suspended: true }).exec(),
    },
    accounts: {
      ...accounts,
      preferredOf: (userId: string): Promise<BankAccountSnapshot | null> =>
        accounts.model.findOne({ userId, preferred: true, deleted: false }).lean().exec(),
      async removeAllOf(userId: string): Promise<void> {
        await accounts.model.deleteMany({ userId });
      },
    },
  };
}
