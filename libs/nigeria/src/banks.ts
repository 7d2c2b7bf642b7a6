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

/** A bank as a payout provider lists it. */
export type ListedBank = Pick<Bank, 'name' | 'code'>;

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
  ['50211', 'Kuda', 'Kuda MFB'],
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
  ['565', 'Carbon', 'Carbon MFB'],
  ['50515', 'Moniepoint', 'Money Point', 'Moniepoint MFB', 'Money Point MFB'],
  ['120003', 'MTN MoMo', 'MoMo'],
  ['999992', 'OPay', 'Paycom', 'OPay Digital Services', 'OPay MFB', 'Paycom MFB'],
  ['999991', 'PalmPay', 'PalmPay MFB'],
  ['566', 'VFD', 'VFD MFB'],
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

/** `Microfinance` counts: a small bank may share the rest of its name with a large one. */
function bankKey(text: string): string {
  const fillers = ['of', 'nigeria', 'plc', 'ltd', 'limited', 'psb'];
  return nameKey(text, fillers).replaceAll('microfinance', 'mfb').replaceAll('bank', '');
}

const bankByKey = new Map<string, Bank>(
  entries.flatMap(({ bank, spellings }) => spellings.map((spelling) => [bankKey(spelling), bank] as const)),
);

/**
 * A provider's banks, after the four best known. One that is built in keeps our name for it. Neither names nor codes
 * are unique in such a list, so a name that is taken gets its code after it.
 */
export function banksFrom(listed: readonly ListedBank[]): Bank[] {
  const byKey = new Map(banks.slice(0, LEADING_BANKS).map((bank: Bank) => [bankKey(bank.name), bank]));
  for (const { name: listedName, code } of listed) {
    const name = cleanText(listedName);
    const namesake = bankByKey.get(bankKey(name)) ?? byKey.get(bankKey(name));
    const own = { name: namesake ? `${name} (${code})` : name, code, hasCheckDigit: false };
    const bank = namesake?.code === code ? namesake : own;
    byKey.set(bankKey(bank.name), bank);
  }
  return [...byKey.values()];
}

/** What else someone may type in search of a bank. */
export function otherNamesOf({ code, name }: ListedBank): string[] {
  const [, ...names] = entries.find(({ bank }) => bank.code === code)?.spellings ?? [];
  const isMicrofinance = bankKey([name, ...names].join(' ')).includes('mfb');
  return [...names, 'Bank', ...(isMicrofinance ? ['Microfinance', 'MFB'] : [])];
}

/** Finds a bank, built in or among `others`, by its name, another name for it, or its code: `gtb`, `058`. */
export function parseBank(text: string, others: readonly Bank[] = []): Parsed<Bank> {
  const typed = cleanText(text);
  if (typed === '') return reject('nigeria.bankRequired');
  const key = bankKey(typed);
  const bank =
    bankByKey.get(key) ??
    others.find(({ name }: Bank): boolean => bankKey(name) === key) ??
    others.find(({ code }: Bank): boolean => code === typed);
  return bank ? accept(bank) : reject('nigeria.bankUnknown');
}
