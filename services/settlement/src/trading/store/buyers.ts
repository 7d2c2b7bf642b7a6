import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Collection, type Filter, openCollection, type Row } from '@tunlo/service-kit/store/collection';
import { IS_SET, whereSet } from '@tunlo/service-kit/store/indexes';
import type { Order } from '@tunlo/service-kit/store/order';
import { foldText, wordsOf } from '@tunlo/units/text';
import type { Connection } from 'mongoose';
import { type Buyer, buyerSchema } from '../domain/buyer.ts';
import { owedKobo } from '../domain/debt.ts';

const orders = {
  name: { by: 'nameKey', direction: 1 },
  newest: { by: 'createdAt', direction: -1 },
  debt: { by: 'debtKey', direction: -1 },
} satisfies Record<string, Order>;

export type BuyerQuery = PageRequest & { search: string; order: keyof typeof orders };

export type Buyers = Pick<Collection<Buyer>, 'get' | 'saveChanges'> & {
  /** Each word of `search` must begin a word of the name, e-mail, phone or tax id. */
  page(query: BuyerQuery): Promise<Page<Buyer>>;
};

function toRow({ id, ...buyer }: Buyer): Row {
  const { name, email, phone, taxId, balance } = buyer;
  const isOpen = balance.owed.length > 0 || balance.overpaidKobo > 0;
  return {
    _id: id,
    ...buyer,
    nameKey: foldText(name),
    // A cursor is text, so the sum is written to sort as text.
    debtKey: isOpen ? String(owedKobo(balance)).padStart(16, '0') : null,
    words: wordsOf([name, email, taxId, phone, phone.replace('+234', '0')].join(' ')),
  };
}

function matching(search: string): Filter {
  if (search === '') return {};
  const words = wordsOf(/^[+\d\s]+$/.test(search) ? search.replace(/\s/g, '') : search);
  return { words: { $all: words.map((word) => new RegExp(`^${word}`)) } };
}

export function openBuyers(db: Connection): Buyers {
  const buyers = openCollection(db, {
    name: 'buyers',
    schema: buyerSchema,
    toRow,
    indexes: [
      [{ nameKey: 1, _id: 1 }],
      [{ createdAt: 1, _id: 1 }],
      [{ debtKey: 1, _id: 1 }, whereSet('debtKey')],
      [{ words: 1 }],
    ],
  });
  return {
    get: buyers.get,
    saveChanges: buyers.saveChanges,
    page: ({ search, order, ...request }) =>
      buyers.page(
        { ...matching(search), ...(order === 'debt' && { debtKey: IS_SET }) },
        orders[order],
        request,
      ),
  };
}
