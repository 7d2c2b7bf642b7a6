import type { BankAccount } from './accounts.ts';
import type { DueView, Earnings } from './dues.ts';

export type SettlementData = {
  accounts: BankAccount[];
  /** They are kept, since a sale that chose one is still paid into it. */
  deletedAccounts: BankAccount[];
  earnings: Earnings;
  dues: DueView[];
};
