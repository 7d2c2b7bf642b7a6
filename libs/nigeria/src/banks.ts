import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { cleanText } from '@tunlo/units/text';
import { nameKey } from './name-key.ts';

export interface Bank {
  /** The code that Paystack takes. It is text: leading zeros count. */
  code: string;
  name: string;
  /** False for wallets and others whose account numbers are phone numbers or follow no standard. */
  hasCheckDigit: boolean;
}

type Row = readonly [code: string, name: string, ...aliases: string[]];

const withCheckDigit: readonly Row[] = [
  ['011', 'First Bank', 'FBN'],
  ['058', 'GTBank', 'GT', 'GTB', 'GTCO', 'Guaranty Trust', 'Guarantee Trust'],
  ['044', 'Access Bank'],
  ['057', 'Zenith Bank'],
  ['063', 'Access Bank (Diamond)', 'Diamond'],
  ['050', 'Ecobank'],
  ['214', 'FCMB', 'First City Monument'],
  ['070', 'Fidelity Bank'],
  ['301', 'Jaiz Bank'],
  ['082', 'Keystone Bank'],
  ['50211', 'Kuda'],
  ['303', 'Lotus Bank'],
  ['076', 'Polaris Bank', 'Skye'],
  ['101', 'Providus Bank'],
  ['221', 'Stanbic IBTC', 'Stanbic'],
  ['232', 'Sterling Bank'],
  ['302', 'TAJ Bank'],
  ['033', 'UBA', 'United Bank for Africa'],
  ['032', 'Union Bank'],
  ['215', 'Unity Bank'],
  ['035', 'Wema Bank'],
];

const withoutCheckDigit: readonly Row[] = [
  ['120004', 'Airtel SmartCash', 'SmartCash'],
  ['565', 'Carbon'],
  ['50515', 'Moniepoint', 'Money Point'],
  ['120003', 'MTN MoMo', 'MoMo'],
  ['999992', 'OPay', 'Paycom', 'OPay Digital Services'],
  ['999991', 'PalmPay'],
  ['566', 'VFD'],
];

const LEADING_BANKS = 4;

const entries = [...withCheckDigit, ...withoutCheckDigit].map((row) => ({
  bank: { code: row[0], name: row[1], hasCheckDigit: withCheckDigit.includes(row) },
  spellings: row,
}));

const allBanks = entries.map(({ bank }) => bank);

/** First Bank, GTBank, Access Bank and Zenith Bank, then the rest by name. */
export const banks: readonly Bank[] = [
  ...allBanks.slice(0, LEADING_BANKS),
  ...allBanks.slice(LEADING_BANKS).sort((a, b) => a.name.localeCompare(b.name, 'en')),
];

function bankKey(text: string): string {
  const fillers = ['of', 'nigeria', 'plc', 'ltd', 'limited', 'microfinance', 'mfb', 'psb'];
  return nameKey(text, fillers).replaceAll('bank', '');
}

const bankByKey = new Map<string, Bank>(
  entries.flatMap(({ bank, spellings }) => spellings.map((spelling) => [bankKey(spelling), bank] as const)),
);

/** Finds a bank by its name, another name for it, or its code: `gtb`, `Zenith Bank Plc`, `058`. */
export function parseBank(text: string): Parsed<Bank> {
  const typed = cleanText(text);
  if (typed === '') return reject('nigeria.bankRequired');
  const bank = bankByKey.get(bankKey(typed));
  return bank ? accept(bank) : reject('nigeria.bankUnknown');
}
