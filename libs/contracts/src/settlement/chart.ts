export type AccountClass = 'asset' | 'liability' | 'equity' | 'revenue' | 'costOfGoods' | 'expense';

/** Every account of the ledger, in the order of the statements. `journal` is its name in the hledger journal. */
export const chart = {
  bank: { class: 'asset', journal: 'assets:bank' },
  float: { class: 'asset', journal: 'assets:float' },
  goodsWithAgents: { class: 'asset', journal: 'assets:goods with agents' },
  /** The stock of every depot. A move between depots leaves it as it is, and so books nothing. */
  goodsReceived: { class: 'asset', journal: 'assets:stock' },
  owedByBuyers: { class: 'asset', journal: 'assets:owed by buyers' },
  /** What disputes have charged agents, until it comes out of their dues. */
  owedByAgents: { class: 'asset', journal: 'assets:owed by agents' },
  taxWithheld: { class: 'asset', journal: 'assets:tax withheld' },

  owedToSellers: { class: 'liability', journal: 'liabilities:owed to sellers' },
  owedToAgents: { class: 'liability', journal: 'liabilities:owed to agents' },
  advancedByAgents: { class: 'liability', journal: 'liabilities:advanced by agents' },
  /** What buyers had paid of invoices that were then credited. */
  owedToBuyers: { class: 'liability', journal: 'liabilities:owed to buyers' },
  vat: { class: 'liability', journal: 'liabilities:vat' },

  capital: { class: 'equity', journal: 'equity:capital' },
  /** What an existing installation found at its cut-over: the real float, and the first count. */
  openingEquity: { class: 'equity', journal: 'equity:opening' },

  revenue: { class: 'revenue', journal: 'revenue:goods sold' },
  costOfGoods: { class: 'costOfGoods', journal: 'expenses:cost of goods' },

  storage: { class: 'expense', journal: 'expenses:storage' },
  providerFees: { class: 'expense', journal: 'expenses:provider fees' },
  shortfalls: { class: 'expense', journal: 'expenses:shortfalls' },
  writtenOff: { class: 'expense', journal: 'expenses:written off' },
  /** Only ever credited, so it lessens the expenses. */
  duesWithheld: { class: 'expense', journal: 'expenses:dues withheld' },
  /** What disputes have awarded, less what they have charged. */
  awards: { class: 'expense', journal: 'expenses:awards' },
  countDifferences: { class: 'expense', journal: 'expenses:count differences' },
  transport: { class: 'expense', journal: 'expenses:transport' },
  rent: { class: 'expense', journal: 'expenses:rent' },
  wages: { class: 'expense', journal: 'expenses:wages' },
  otherCosts: { class: 'expense', journal: 'expenses:other costs' },
} as const satisfies Record<string, { class: AccountClass; journal: string }>;

export type LedgerAccount = keyof typeof chart;

export const ledgerAccounts = Object.keys(chart) as LedgerAccount[];

export const entryKinds = [
  // Paying
  'sale',
  'receipt',
  'shortfall',
  'void',
  'profit',
  'cashAdvance',
  'withholding',
  'cancellation',
  'payout',
  'fee',
  'strayTransfer',
  // Disputes
  /** `awards` from `owedToSellers` or `owedToAgents`. */
  'award',
  /** `owedByAgents` from `awards`. */
  'charge',
  /** `owedToAgents` from `owedByAgents`. */
  'chargeMet',
  /** `bank` from `owedByAgents`. */
  'chargeRepaid',
  /** `writtenOff` from `owedByAgents`. */
  'chargeWrittenOff',
  // Stock
  /** Between `goodsReceived` and `countDifferences`, or `openingEquity` at the cut-over. */
  'count',
  /** The part of a corrected receipt that the stock does not take, as it has left, was counted, or waits for approval. */
  'stockCorrection',
  // Selling
  /** `owedByBuyers` from `revenue`, and `costOfGoods` from `goodsReceived`, for each material. */
  'dispatch',
  /** `owedByBuyers` from `vat`. */
  'vatCharged',
  /** `revenue` and `vat`, from `owedByBuyers` or `owedToBuyers`. */
  'creditNote',
  /** `bank` from `owedByBuyers`. */
  'buyerPayment',
  /** `taxWithheld` from `owedByBuyers`. */
  'taxWithheld',
  /** Between `owedByBuyers` and `owedToBuyers`, as what a buyer has overpaid changes. */
  'overpayment',
  /** `owedToBuyers` from `bank`. */
  'refund',
  // Accounting
  'topUp',
  'withdrawal',
  'cutOver',
  'cost',
  'vatRemitted',
  'capital',
  'drawing',
  /** Undoes another entry, or a part of one. */
  'reversal',
] as const;
export type EntryKind = (typeof entryKinds)[number];

export function accountsOf(...classes: AccountClass[]): LedgerAccount[] {
  return ledgerAccounts.filter((account: LedgerAccount): boolean => classes.includes(chart[account].class));
}

/** Turns debits less credits into the figure that a statement shows, which is positive on the account's usual side. */
export function shownKobo(account: LedgerAccount, balanceKobo: number): number {
  return ['liability', 'equity', 'revenue'].includes(chart[account].class) ? 0 - balanceKobo : balanceKobo;
}
