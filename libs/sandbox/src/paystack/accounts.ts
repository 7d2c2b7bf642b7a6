import { createHash } from 'node:crypto';
import { PaystackRefusal } from './refusal.ts';

const UNKNOWN_ACCOUNT = '0000000000';
const GIVEN_NAMES = ['ADA', 'BOLA', 'CHIDI', 'DANJUMA', 'EFE', 'FATIMA', 'GARBA', 'HALIMA', 'IFE', 'JIDE'];
const SURNAMES = ['ADEYEMI', 'BELLO', 'EZE', 'IBRAHIM', 'MUSA', 'OKAFOR', 'OKON', 'OJO', 'UMAR', 'YUSUF'];

export interface Recipient {
  id: number;
  recipient_code: string;
  type: 'nuban';
  name: string;
  currency: 'NGN';
  details: { account_number: string; account_name: string; bank_code: string };
}

/** Every account has a holder, always the same one, named by the number's last two digits. */
export function holderOf(accountNumber: string): string {
  if (!/^\d{10}$/.test(accountNumber) || accountNumber === UNKNOWN_ACCOUNT) {
    const message = 'Could not resolve account name. Check parameters or try again.';
    throw new PaystackRefusal(422, 'invalid_account_number', message);
  }
  return `${GIVEN_NAMES[Number(accountNumber[8])]} ${SURNAMES[Number(accountNumber[9])]}`;
}

export function recipientFor(name: string, accountNumber: string, bankCode: string): Recipient {
  const digest = createHash('sha256').update(`${bankCode}/${accountNumber}`).digest();
  return {
    id: digest.readUInt32BE(),
    recipient_code: `RCP_${digest.toString('hex').slice(0, 15)}`,
    type: 'nuban',
    name,
    currency: 'NGN',
    details: { account_number: accountNumber, account_name: holderOf(accountNumber), bank_code: bankCode },
  };
}
