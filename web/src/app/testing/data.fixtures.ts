import type { SaleMoney, Standing } from '@tunlo/contracts/cart/money';
import type { BinView, MyBin, SaleView } from '@tunlo/contracts/cart/views';
import type { Product } from '@tunlo/contracts/catalogue/product';
import type { Page } from '@tunlo/contracts/page';
import { type BinEdit, baselineOf, type Goods, withChange } from '../../lib/offline/bin-change.ts';
import type { User } from '../../lib/session.ts';
import type { FakeApi } from './fake-link.fixtures.ts';

const AT = '2026-03-02T09:00:00.000Z';

export const ada: User = {
  id: 'ada',
  username: 'ada',
  email: 'ada@example.com',
  name: 'Ada Okafor',
  isAgent: false,
  staff: null,
  language: 'en',
};

function product(id: string, en: string, category: Product['category'], naira: number): Product {
  const details = { description: '', exemptions: [], searchWords: [], countPerKg: null, retired: false };
  const image = `/images/${id}`;
  return { ...details, id, version: 1, names: { en }, category, koboPerKg: naira * 100, image, pricedAt: AT };
}

export const products: Product[] = [
  { ...product('pet', 'PET bottles', 'household', 250), searchWords: ['ragolis'], countPerKg: 50 },
  product('cartons', 'Cartons', 'household', 100),
  product('sawdust', 'Sawdust', 'raw', 20),
  product('brass', 'Brass', 'industrial', 4500),
  {
    ...product('copper', 'Copper wire', 'industrial', 8000),
    description: 'Strip the covering off by hand.',
    exemptions: ['Power, telecom and rail cable'],
  },
];

function goodsOf(productId: string): Goods {
  const found = products.find(({ id }) => id === productId);
  if (!found) throw new Error(`There is no product ${productId}`);
  const { names, category, image, koboPerKg } = found;
  return { productId, names, category, image, koboPerKg };
}

function edited<Bin extends MyBin>(bin: Bin, edit: BinEdit): Bin {
  const change = { commandId: '', madeAt: new Date().toISOString(), edit, seen: baselineOf(bin, edit) };
  return { ...bin, ...withChange(bin, change), revision: bin.revision + 1 };
}

const emptyBin: BinView = {
  id: 'bin',
  revision: 0,
  status: 'open',
  date: AT,
  seller: { id: ada.id, name: null, phone: null },
  walkIn: null,
  lines: [],
  weightGrams: 0,
  totalKobo: 0,
  storageKoboPerKg: 2000,
  profitKobo: 0,
  submission: null,
  sale: null,
  actions: ['submit'],
  timeline: [],
  returned: null,
};

type KgByProduct = Record<string, number>;

function binOf(lines: KgByProduct): BinView {
  return Object.entries(lines).reduce(
    (bin, [id, kg]) => edited(bin, { kind: 'set', goods: goodsOf(id), weightGrams: kg * 1000 }),
    emptyBin,
  );
}

/** The money of a sale as its seller sees it. Whatever is not given is nothing. */
export function sellersMoney(seller: Partial<Standing>): SaleMoney {
  const nothing = {
    paidKobo: 0,
    owedKobo: 0,
    withheldKobo: 0,
    withholding: null,
    reason: null,
    account: null,
  };
  return { seller: { status: 'on_its_way', ...nothing, ...seller }, agent: null, dues: [] };
}

export function soldBinOf(id: string, lines: KgByProduct, sale: Partial<SaleView>): BinView {
  return {
    ...binOf(lines),
    id,
    status: 'sold',
    actions: [],
    submission: {
      id,
      agentId: 'musa',
      submittedAt: AT,
      pricesHeldUntil: AT,
      expiresAt: null,
      cashOffered: false,
    },
    sale: {
      number: 'ABCD-2345',
      soldAt: AT,
      payment: { method: 'transfer', accountId: 'account' },
      account: null,
      money: sellersMoney({ owedKobo: binOf(lines).totalKobo }),
      sellerPaid: false,
      agentPaid: false,
      dues: [],
      deliveredAt: null,
      receivedAt: null,
      shortfallKobo: 0,
      voidReason: null,
      ...sale,
    },
  };
}

/** The procedures of an open bin that takes every change. `mine()` tells a test what has reached it. */
export function fakeBin(
  lines: KgByProduct = {},
): Omit<NonNullable<FakeApi['bin']>, 'mine'> & { mine: () => MyBin } {
  let bin = binOf(lines);
  function apply(edit: BinEdit): MyBin {
    bin = edited(bin, edit);
    return bin;
  }
  return {
    mine: () => bin,
    earnings: () => ({ sales: 0, earnedKobo: 0, owedKobo: 0, status: 'paid' }),
    setLine: ({ productId, weightGrams }) => apply({ kind: 'set', goods: goodsOf(productId), weightGrams }),
    removeLine: ({ productId }) => apply({ kind: 'remove', goods: goodsOf(productId) }),
    clear: () => apply({ kind: 'clear' }),
  };
}

export const musa: User = { ...ada, id: 'musa', username: 'musa', name: 'Musa Bello', isAgent: true };

/** A bin on Musa's scale. */
export function waitingBinOf(lines: KgByProduct, more: Partial<BinView> = {}): BinView {
  const actions: BinView['actions'] = ['amend', 'validate', 'decline'];
  return { ...soldBinOf('bin', lines, {}), status: 'submitted', sale: null, actions, ...more };
}

/** A list that fits on one page. */
export const pageOf = <Row>(...items: Row[]): Page<Row> => ({ items, nextCursor: null });

export const none = (): Page<never> => pageOf();
