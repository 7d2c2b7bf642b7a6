import { versioned } from '@tunlo/contracts/event-fields';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import { type Depots, openDepots } from '@tunlo/service-kit/store/depots';
import { openProjection, type Projection, type Snapshot } from '@tunlo/service-kit/store/projection';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import {
  type FloatMovements,
  type FloatStates,
  openFloatMovements,
  openFloatStates,
} from '../accounting/store/float.ts';
import { openRecords, type Records } from '../accounting/store/records.ts';
import { type Party, partySchema } from '../domain/party.ts';
import { type Buyers, openBuyers } from '../trading/store/buyers.ts';
import { type Dispatches, openDispatches } from '../trading/store/dispatches.ts';
import { type InvoiceBook, openInvoiceBook } from '../trading/store/invoice-book.ts';
import { openStock, type Stock } from '../trading/store/stock.ts';
import { type Accounts, openAccounts } from './accounts.ts';
import { type Approvals, openApprovals, openStaff, type Staff } from './approvals.ts';
import { type BusinessStore, openBusiness } from './business.ts';
import { type Closing, openClosing } from './closing.ts';
import { type Dues, openDues } from './dues.ts';
import { type Figures, openFigures } from './figures.ts';
import { type Ledger, type Loads, openLedger, openLoads, openSales, type Sales } from './ledger.ts';
import { type Outages, openOutages } from './outages.ts';
import { type Batches, openBatches, openPayouts, openStrays, type Payouts, type Strays } from './payouts.ts';
import { openReconciliations, type Reconciliations } from './reconciliations.ts';

export type Store = {
  accounts: Accounts;
  parties: Pick<Collection<Party>, 'get' | 'byIds' | 'saveChanges'>;
  sales: Sales;
  loads: Loads;
  depots: Depots;
  stock: Stock;
  ledger: Ledger;
  closing: Closing;
  bookRecords: Records;
  floatMovements: FloatMovements;
  floatStates: FloatStates;
  dues: Dues;
  /** The latest version heard of each. */
  disputes: Projection<Snapshot>;
  staff: Staff;
  approvals: Approvals;
  business: BusinessStore;
  buyers: Buyers;
  dispatches: Dispatches;
  invoiceBook: InvoiceBook;
  payouts: Payouts;
  batches: Batches;
  strays: Strays;
  outages: Outages;
  figures: Figures;
  reconciliations: Reconciliations;
};

export function openStore(db: Connection): Store {
  return {
    accounts: openAccounts(db),
    parties: openCollection(db, { name: 'parties', schema: partySchema }),
    sales: openSales(db),
    loads: openLoads(db),
    depots: openDepots(db),
    stock: openStock(db),
    ledger: openLedger(db),
    closing: openClosing(db),
    bookRecords: openRecords(db),
    floatMovements: openFloatMovements(db),
    floatStates: openFloatStates(db),
    dues: openDues(db),
    disputes: openProjection(db, { name: 'disputes', schema: z.object(versioned) }),
    staff: openStaff(db),
    approvals: openApprovals(db),
    business: openBusiness(db),
    buyers: openBuyers(db),
    dispatches: openDispatches(db),
    invoiceBook: openInvoiceBook(db),
    payouts: openPayouts(db),
    batches: openBatches(db),
    strays: openStrays(db),
    outages: openOutages(db),
    figures: openFigures(db),
    reconciliations: openReconciliations(db),
  };
}
