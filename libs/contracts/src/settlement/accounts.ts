import { parseAccountNumber } from '@tunlo/nigeria/account-number';
import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { parsedBy, text } from '../fields.ts';

const MISSING = 'settlement.allFieldsRequired';

export const accountAtBank = z.object({
  /** A bank's name or code. Only settlement knows which there are. */
  bank: text({ max: 300, missing: MISSING }),
  accountNumber: parsedBy(parseAccountNumber, MISSING),
});

export const newAccount = accountAtBank.extend({ accountName: text({ max: 100, missing: MISSING }) });

export type BankAccount = {
  id: string;
  userId: string;
  accountName: string;
  accountNumber: string;
  bankName: string;
  preferred: boolean;
  createdAt: Instant;
};

export type AccountLookup = {
  /** Null when the bank cannot be asked just now, which is no reason not to save the account. */
  accountName: string | null;
  /** The number fails its check digit: worth a warning, never a refusal. */
  doubtful: boolean;
};

export type AccountLabel = { id: string; bankName: string; lastDigits: string };
