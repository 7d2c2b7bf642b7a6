import type { BinView } from '@tunlo/contracts/cart/views';
import type { Language } from '@tunlo/contracts/languages';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { walkInPath } from '../../../lib/paths.ts';

export type Seller = { phone: string; noPhone: boolean; language: Language };

/** A weighing that is not sent yet. `weights` are grams by product id, in the order of weighing. */
export type Draft = { seller: Seller; weights: [string, number][]; lockedOut?: boolean };

export const CHANGE_PARAM = 'change';

/** Where a sent weighing is changed. */
export function changePath(binId: string): string {
  return `${walkInPath()}?${new URLSearchParams({ [CHANGE_PARAM]: binId })}`;
}

/** The name under which a draft is kept: the next seller's, or a change to a bin. */
export function draftName(binId = 'new'): string {
  return `walk-in:${binId}`;
}

export function draftOf({ seller: { phone }, walkIn, lines }: BinView): Draft {
  return {
    seller: { phone: phone ? formatPhone(phone) : '', noPhone: !phone, language: walkIn?.language ?? 'en' },
    weights: lines.map(({ productId, weightGrams }) => [productId, weightGrams]),
  };
}
