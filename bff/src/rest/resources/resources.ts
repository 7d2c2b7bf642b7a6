import type { Endpoint } from '../endpoint.ts';
import { agentEndpoints } from './agents.ts';
import { approvalEndpoints } from './approvals.ts';
import { bankAccountEndpoints } from './bank-accounts.ts';
import { bookEndpoints } from './books.ts';
import { businessEndpoints } from './business.ts';
import { buyerEndpoints } from './buyers.ts';
import { collectionEndpoints } from './collections.ts';
import { depotEndpoints } from './depots.ts';
import { dispatchEndpoints } from './dispatches.ts';
import { disputeEndpoints } from './disputes.ts';
import { historyEndpoints } from './history.ts';
import { itemEndpoints } from './items.ts';
import { productEndpoints } from './products.ts';
import { saleEndpoints } from './sales.ts';
import { securityEndpoints } from './security.ts';
import { userEndpoints } from './users.ts';
import { walkInEndpoints } from './walk-ins.ts';

/** Every call, under the heading that it has in the documentation. */
export const resources: Record<string, readonly Endpoint[]> = {
  Users: userEndpoints,
  'Second factor and sign-ins': securityEndpoints,
  Products: productEndpoints,
  'Items in a bin': itemEndpoints,
  Agents: agentEndpoints,
  Selling: saleEndpoints,
  Collections: collectionEndpoints,
  'Walk-ins': walkInEndpoints,
  'After a sale': historyEndpoints,
  Disputes: disputeEndpoints,
  'Bank accounts': bankAccountEndpoints,
  Buyers: buyerEndpoints,
  'Dispatches and invoices': dispatchEndpoints,
  Books: bookEndpoints,
  'The business': businessEndpoints,
  'Depots and stock': depotEndpoints,
  Approvals: approvalEndpoints,
};
