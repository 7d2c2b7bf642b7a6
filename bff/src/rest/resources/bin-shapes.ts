import { refuse } from '@tunlo/contracts/cart/refusals';
import type { BinSummary, LineView, MyBin } from '@tunlo/contracts/cart/views';
import { type Language, nameIn } from '@tunlo/contracts/languages';
import { mapPage, type Page } from '@tunlo/contracts/page';
import { plainNaira } from '@tunlo/units/money';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import type { Shape } from '../shapes.ts';

type AnyBin = BinSummary | MyBin;

function lineFields(
  bin: AnyBin,
  line: LineView,
): Pick<Shape<'item'>, 'id' | 'product' | 'quantity' | 'price'> {
  return {
    id: `${bin.id}.${line.productId}`,
    product: line.productId,
    quantity: line.weightGrams / GRAMS_PER_KG,
    price: plainNaira(line.koboPerKg),
  };
}

export function itemShape(bin: AnyBin, line: LineView): Shape<'item'> {
  return {
    ...lineFields(bin, line),
    user: bin.seller.id,
    visible: line.rejection === null,
    sold: bin.sale !== null,
  };
}

function collectionShape({ collection }: BinSummary): Shape<'bin'>['collection'] {
  if (!collection) return null;
  const { status, by, date, window, address, lga, location } = collection;
  return { status, by, date, window, address, lga, location };
}

/** The flags are all derived from the bin's one status and its sale. */
export function binShape(bin: BinSummary, language: Language): Shape<'bin'> {
  const { id, seller, sale } = bin;
  const items = bin.lines
    .filter(({ rejection }: LineView): boolean => rejection === null)
    .map((line: LineView) => ({ ...lineFields(bin, line), name: nameIn(line.names, language) }));
  return {
    id,
    user: seller.id,
    seller: {
      name: seller.name,
      phone_number: seller.phone,
      ...(seller.businessName && { business_name: seller.businessName }),
    },
    agent: bin.submission?.agentId ?? null,
    revision: bin.revision,
    items: items.map((item): string => item.id),
    items_with_products: items,
    total_price: plainNaira(bin.totalKobo),
    validated: bin.status === 'validated' || sale !== null,
    sold: sale !== null,
    delivered: Boolean(sale?.deliveredAt ?? sale?.receivedAt),
    pickup: bin.status === 'received',
    seller_payment: sale?.sellerPaid ?? false,
    agent_payment: sale?.agentPaid ?? false,
    voided: bin.status === 'voided',
    paid_amount: plainNaira(sale?.money.seller.paidKobo ?? 0),
    payment_status: sale?.money.seller.status ?? null,
    payment: sale?.payment.method ?? null,
    base_profit: plainNaira(bin.profitKobo),
    collection: collectionShape(bin),
    validated_bin: id,
    date: bin.date,
    currency: 'NGN',
  };
}

export function binsShape(page: Page<BinSummary>, language: Language): Page<Shape<'bin'>> {
  return mapPage(page, (bin: BinSummary): Shape<'bin'> => binShape(bin, language));
}

/** For the calls that name one bin, or want the latest, where the service answers with several. */
export function firstBinShape([bin]: readonly BinSummary[], language: Language): Shape<'bin'> {
  if (!bin) throw refuse('binNotFound');
  return binShape(bin, language);
}
