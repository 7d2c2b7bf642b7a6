import type { Change } from '@tunlo/service-kit/store/collection';
import type { Connection } from '@tunlo/service-kit/store/database';
import { IdentityMap } from '../../../services/settlement/src/books/identity-map.ts';
import type { Store } from '../../../services/settlement/src/store/store.ts';
import { drawOn, type Portion } from '../../../services/settlement/src/trading/domain/lots.ts';
import type { Holding } from '../../../services/settlement/src/trading/domain/stock.ts';
import type { Lots } from '../../../services/settlement/src/trading/store/lots.ts';

/**
 * Settlement's store for one writer of a new business, with no round trip in a command: a dispatch makes about twenty.
 * `flush` writes the rows that are only ever added, and `finish` those that change.
 */
export type BulkStore = { store: Store; flush(): Promise<void>; finish(): Promise<void> };

type Changing<T> = {
  get(id: string): Promise<T | null>;
  saveChanges(changes: readonly Change<T>[]): Promise<void>;
};
type Held<T> = T & { write(): Promise<void> };

function queued<T>(write: (rows: T[]) => Promise<void>): Held<{ add(rows: readonly T[]): Promise<void> }> {
  const waiting: T[] = [];
  return { add: async (rows) => void waiting.push(...rows), write: () => write(waiting.splice(0)) };
}

function inMemory<T extends { id: string }>(stored: Changing<T>): Held<Changing<T>> {
  const records = new IdentityMap<T>({ byIds: async () => [] });
  return {
    get: (id) => records.get(id),
    async saveChanges(changes) {
      for (const { after } of changes) records.put(after);
    },
    write: () => stored.saveChanges(records.all()),
  };
}

function lotsInMemory(stored: Lots): Held<Lots> {
  const lots = new Map<string, Portion[]>();
  return {
    ...stored,
    async add(holdingId, portions) {
      const all = [...(lots.get(holdingId) ?? []), ...portions];
      lots.set(
        holdingId,
        all.toSorted((a, b) => a.since.localeCompare(b.since)),
      );
    },
    async draw(holdingId, weightGrams) {
      const own = lots.get(holdingId) ?? [];
      const drawn = drawOn(own, weightGrams);
      const left = own.map((lot, at) => ({
        ...lot,
        weightGrams: lot.weightGrams - (drawn[at]?.weightGrams ?? 0),
      }));
      lots.set(
        holdingId,
        left.filter((lot) => lot.weightGrams > 0),
      );
      return drawn;
    },
    async write() {
      for (const [holdingId, own] of lots) await stored.add(holdingId, own);
    },
  };
}

function holdingsInMemory(stored: Store['stock']['holdings']): Held<Store['stock']['holdings']> {
  const holdings = new Map<string, Holding>();
  return {
    get: async (id) => holdings.get(id) ?? null,
    of: async (depotId) => [...holdings.values()].filter((holding) => holding.depotId === depotId),
    save: async (holding) => void holdings.set(holding.id, holding),
    write: async () => void (await Promise.all([...holdings.values()].map(stored.save))),
  };
}

async function invoiceBookInMemory(
  db: Connection,
  stored: Store['invoiceBook'],
): Promise<Held<Store['invoiceBook']>> {
  const book = await stored.read();
  return {
    read: async () => book,
    nextNumber: async (series) => ++book[series],
    async setBalance(balance) {
      book.balance = balance;
    },
    async write() {
      await db.collection<{ _id: string }>('invoice_books').insertOne({ _id: 'invoices', ...book });
    },
  };
}

async function settled(real: Store): Promise<Pick<Store, 'business' | 'depots'>> {
  const [business, depots] = await Promise.all([real.business.get(), real.depots.all()]);
  const names = new Map(depots.map(({ id }) => [id, real.depots.named(id)]));
  return {
    business: { ...real.business, get: async () => business },
    depots: {
      ...real.depots,
      get: async (id) => depots.find((depot) => depot.id === id) ?? null,
      named: (id) => names.get(id) ?? real.depots.named(id),
    },
  };
}

export async function openBulkStore(db: Connection, real: Store): Promise<BulkStore> {
  const { stock } = real;
  const added = {
    entries: queued(real.ledger.append),
    figures: queued(real.figures.record),
    sales: queued(real.sales.saveChanges),
    movements: queued(stock.movements.add),
    intakes: queued(stock.intakes.saveChanges),
    traces: queued(stock.traces.insert),
    records: queued<Parameters<Store['bookRecords']['save']>[0]>(
      async (records) => void (await Promise.all(records.map(real.bookRecords.save))),
    ),
  };
  const changing = {
    buyers: inMemory(real.buyers),
    dispatches: inMemory(real.dispatches),
    invoiceBook: await invoiceBookInMemory(db, real.invoiceBook),
    holdings: holdingsInMemory(stock.holdings),
    lots: lotsInMemory(stock.lots),
  };
  const store: Store = {
    ...real,
    ...(await settled(real)),
    ledger: { ...real.ledger, append: added.entries.add },
    figures: { ...real.figures, record: added.figures.add },
    sales: { ...real.sales, saveChanges: added.sales.add },
    bookRecords: { ...real.bookRecords, save: (record) => added.records.add([record]) },
    buyers: { ...real.buyers, ...changing.buyers },
    dispatches: { ...real.dispatches, ...changing.dispatches },
    invoiceBook: changing.invoiceBook,
    stock: {
      holdings: changing.holdings,
      lots: changing.lots,
      movements: { ...stock.movements, add: added.movements.add },
      // Each load comes whole, so none has been heard of before.
      intakes: { ...stock.intakes, get: async () => null, saveChanges: added.intakes.add },
      traces: { ...stock.traces, insert: added.traces.add },
    },
  };
  const write = async (parts: Held<object>[]): Promise<void> =>
    void (await Promise.all(parts.map((part) => part.write())));
  return {
    store,
    flush: () => write(Object.values(added)),
    finish: () => write([...Object.values(added), ...Object.values(changing)]),
  };
}
