import type { BankAccount } from '@tunlo/contracts/settlement/accounts';

export type PaymentOption =
  | { key: string; choice: { method: 'cash' }; account?: undefined }
  /** A transfer that names no account goes to the preferred one. */
  | { key: string; choice: { method: 'transfer'; accountId?: string }; account?: BankAccount };

/** The ways to be paid, the likeliest first. With the accounts `unlisted`, a sale still goes to the preferred one. */
export function paymentOptions(
  accounts: readonly BankAccount[] | 'unlisted',
  cashOffered: boolean,
): PaymentOption[] {
  const transfers: PaymentOption[] =
    accounts === 'unlisted'
      ? [{ key: 'preferred', choice: { method: 'transfer' } }]
      : [...accounts]
          .sort((a, b) => Number(b.preferred) - Number(a.preferred))
          .map((account) => ({
            key: account.id,
            choice: { method: 'transfer', accountId: account.id },
            account,
          }));
  return cashOffered ? [...transfers, { key: 'cash', choice: { method: 'cash' } }] : transfers;
}

/** If what the seller picked is no longer on offer, they pick again: money never goes elsewhere unasked. */
export function chosenOption(
  options: readonly PaymentOption[],
  pickedKey: string | undefined,
): PaymentOption | undefined {
  return pickedKey === undefined ? options[0] : options.find(({ key }) => key === pickedKey);
}
