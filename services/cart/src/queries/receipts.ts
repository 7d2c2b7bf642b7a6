import { timingSafeEqual } from 'node:crypto';
import { awardsTo } from '@tunlo/contracts/cart/money';
import type { PublicReceipt, SaleReceipt, StatementRow } from '@tunlo/contracts/cart/receipts';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { readSaleNumber } from '@tunlo/contracts/cart/sale-number';
import { soldStatuses } from '@tunlo/contracts/cart/statuses';
import { spanOf } from '@tunlo/contracts/days';
import type { Page } from '@tunlo/contracts/page';
import type { Cart, Input } from '../cart.ts';
import { isSold, type SoldBin } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { publicReceiptOf, statementRowOf } from '../domain/receipt.ts';
import { summaryOf } from '../domain/view.ts';
import { businessOf } from './business.ts';
import { contextOf, paymentsOf, viewContextOf } from './present.ts';

/** 96 bits: past guessing, and few enough for a QR code that a thermal printer can draw. */
const KEY_BYTES = 12;

/** Derived, so that no sale is without one and the database holds none. */
function keyOf({ sealer }: Cart, number: string): string {
  return Buffer.from(sealer.fingerprint(`receipt:${number}`), 'base64url').toString('hex', 0, KEY_BYTES);
}

function opens(cart: Cart, number: string, key: string): boolean {
  const [given, expected] = [Buffer.from(key.toLowerCase()), Buffer.from(keyOf(cart, number))];
  return given.length === expected.length && timingSafeEqual(given, expected);
}

export async function receipt(cart: Cart, reader: Person, binId: string): Promise<SaleReceipt> {
  const bin = await cart.bins.read(reader, binId);
  if (!isSold(bin)) throw refuse('receiptNotFound');
  const [context, agent, business] = await Promise.all([
    viewContextOf(cart, await contextOf(cart, reader, []), [bin]),
    cart.agents.get(bin.sale.agentId),
    businessOf(cart),
  ]);
  const { seller, sale, walkIn } = summaryOf(bin, context);
  return {
    ...statementRowOf(bin, context),
    // The agent reads it too, and is not told the seller's reasons.
    ...(sale && { money: sale.money.seller, awards: sale.money.awards && awardsTo('seller', sale.money) }),
    ...(business && { business }),
    key: keyOf(cart, bin.sale.number),
    walkIn: walkIn !== null,
    sellerName: (seller.id && context.people.get(seller.id)?.businessName) || seller.name,
    agentName: agent?.username || null,
    place: bin.sale.place,
    account: sale?.account ?? null,
  };
}

/** The key is checked first, so a stranger's guesses cost no read, and learn nothing of which numbers exist. */
export async function checkReceipt(cart: Cart, input: Input<'checkReceipt'>): Promise<PublicReceipt> {
  const number = readSaleNumber(input.number);
  const bin = number && opens(cart, number, input.key) && (await cart.bins.withNumber(number));
  if (!bin) throw refuse('receiptNotFound');
  const [payments, business] = await Promise.all([paymentsOf(cart, [bin]), businessOf(cart)]);
  return { ...publicReceiptOf(bin, payments), ...(business && { business }) };
}

export async function statement(
  cart: Cart,
  seller: Person,
  { from, to, ...request }: Input<'statement'>,
): Promise<Page<StatementRow>> {
  const filter = { sellerId: seller.userId, statuses: soldStatuses, ...spanOf({ from, to }) };
  const { items, nextCursor } = await cart.lists.page(filter, request);
  const payments = await paymentsOf(cart, items);
  return { items: items.filter(isSold).map((bin: SoldBin) => statementRowOf(bin, payments)), nextCursor };
}
