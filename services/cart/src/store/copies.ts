import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import type { BankAccountSnapshot, DueSnapshot } from '@tunlo/contracts/settlement/events';
import { type Copies, openCopies, type Snapshot } from '@tunlo/service-kit/store/copies';
import { direct } from '@tunlo/service-kit/store/direct';
import type { Connection } from 'mongoose';
import type { Contact } from '../domain/view.ts';
import { type RecentCopies, withRecent } from './recent-copies.ts';

const PRICE_LIFE_MS = 200;
const CONTACT_LIFE_MS = 2000;

/** What this service keeps of the others' records. */
export type CartCopies = {
  products: RecentCopies<ProductSnapshot>;
  people: RecentCopies<Snapshot & Contact>;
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
  const accountRows = direct(accounts.model);
  return {
    products: withRecent(openCopies(db, 'products'), PRICE_LIFE_MS),
    people: withRecent(openCopies(db, 'people'), CONTACT_LIFE_MS),
    dues: openCopies(db, 'dues'),
    agents: {
      ...agents,
      suspendedIds: (): Promise<string[]> => agents.model.distinct('id', { suspended: true }).exec(),
    },
    accounts: {
      ...accounts,
      preferredOf: (userId: string): Promise<BankAccountSnapshot | null> =>
        accountRows.findOne<BankAccountSnapshot>({ userId, preferred: true, deleted: false }),
      async removeAllOf(userId: string): Promise<void> {
        await accounts.model.deleteMany({ userId });
      },
    },
  };
}
