import type { BinView, Regular } from '@tunlo/contracts/cart/views';
import { type Language, languages } from '@tunlo/contracts/languages';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import * as z from 'zod';
import { walkInPath } from '../../../lib/paths.ts';

/** The server reads the phone number and the account, which spares this screen the download of a phone parser. */
export const sellerForm = z.object({
  phone: z.string(),
  noPhone: z.boolean(),
  language: z.enum(languages),
  method: z.enum(['cash', 'transfer']),
  /** In place of the one that is kept for the phone. */
  anotherAccount: z.boolean(),
  bank: z.string(),
  accountNumber: z.string(),
});
export type Seller = z.infer<typeof sellerForm>;

export function blankSeller(language: Language): Seller {
  return {
    phone: '',
    noPhone: false,
    language,
    method: 'cash',
    anotherAccount: false,
    bank: '',
    accountNumber: '',
  };
}

/** A phone's digits after its `0` or `+234`, however much of it is typed. */
export function digitsOf(phone: string): string {
  return phone.replace(/\D/g, '').replace(/^(234)?0?/, '');
}

/** A weighing that is not sent yet. `weights` are grams by product id, in the order of weighing. */
export type Draft = {
  seller: Seller;
  weights: [string, number][];
  /** The account of the weighing that it started from. */
  named?: Pick<Regular, 'phone' | 'account'>;
  lockedOut?: boolean;
};

export const CHANGE_PARAM = 'change';

/** Where a sent weighing is changed. */
export function changePath(binId: string): string {
  return `${walkInPath()}?${new URLSearchParams({ [CHANGE_PARAM]: binId })}`;
}

/** The name under which a draft is kept: the next seller's, or a change to a bin. */
export function draftName(binId = 'new'): string {
  return `walk-in:${binId}`;
}

export function draftOf({ seller, walkIn, lines }: BinView): Draft {
  const phone = seller.phone ? formatPhone(seller.phone) : '';
  const account = walkIn?.transfer;
  return {
    seller: {
      ...blankSeller(walkIn?.language ?? 'en'),
      phone,
      noPhone: !phone,
      method: account ? 'transfer' : 'cash',
    },
    weights: lines.map(({ productId, weightGrams }) => [productId, weightGrams]),
    named: account && { phone, account },
  };
}
