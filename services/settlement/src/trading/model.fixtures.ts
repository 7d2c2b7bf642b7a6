// A trading business as the docs describe it. It shares no code with Tunlo, so that a mistake is not made twice.

export type Amount = { weightGrams: number; valueKobo: number };
export type Item = { productId: string; weightGrams: number };
export type PricedItem = Item & { koboPerKg: number };

const FLOWS = ['received', 'dispatched', 'moved', 'counted'] as const;
type Flow = (typeof FLOWS)[number];
type Movement = Amount & { depotId: string; productId: string; flow: Flow; day: string };

/** One material of a load. */
export type Receipt = Amount & {
  depotId: string;
  productId: string;
  sold: Amount;
  /** What corrections found had already left. */
  goneGrams: number;
  lastFall: Amount | null;
  /** The part of it that is still in its depot's average. */
  left: number;
  isCounted: boolean;
};

export type Invoice = {
  depotId: string /** What left, until it is cancelled. */;
  goods: (Item & Amount)[];
  buyerId: string;
  netLeftKobo: number;
  vatLeftKobo: number;
  balanceKobo: number;
};

const VAT_BASIS_POINTS = 750;

/** Half up, in exact integers. */
export function part(amount: number, numerator: number, denominator: number): number {
  if (denominator === 0) return 0;
  return Number((2n * BigInt(amount) * BigInt(numerator) + BigInt(denominator)) / (2n * BigInt(denominator)));
}

const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);

const sum = (amounts: Amount[], sign = 1): Amount => ({
  weightGrams: total(amounts.map(({ weightGrams }) => sign * weightGrams)),
  valueKobo: total(amounts.map(({ valueKobo }) => sign * valueKobo)),
});

const paidFor = (sold: Amount, weightGrams: number) =>
  sold.valueKobo - part(sold.valueKobo, Math.max(0, sold.weightGrams - weightGrams), sold.weightGrams);

export class Model {
  day = '';
  readonly invoices: Invoice[] = [];
  readonly #movements: Movement[] = [];
  readonly #receipts: Receipt[] = [];
  /** Debits less credits. */
  readonly #accounts = {
    ...{ shortfalls: 0, costOfGoods: 0, countDifferences: 0 },
    ...{ revenue: 0, vat: 0, bank: 0, taxWithheld: 0 },
  };

  #of(depotId: string, productId: string) {
    return this.#movements.filter((each) => each.depotId === depotId && each.productId === productId);
  }

  #receiptsOf(depotId: string, productId: string) {
    return this.#receipts.filter((each) => each.depotId === depotId && each.productId === productId);
  }

  #scale(depotId: string, productId: string, fromGrams: number, toGrams: number) {
    if (fromGrams > 0)
      for (const receipt of this.#receiptsOf(depotId, productId)) receipt.left *= toGrams / fromGrams;
  }

  #shift(depotId: string, productId: string, flow: Flow, { weightGrams, valueKobo }: Amount) {
    this.#movements.push({ depotId, productId, flow, weightGrams, valueKobo, day: this.day });
  }

  /** Adds a weight, or with a negative one takes it out, at the average. Answers with the change in value. */
  #atAverage(depotId: string, productId: string, flow: Flow, weightGrams: number) {
    const held = this.held(depotId, productId);
    const valueKobo = Math.sign(weightGrams) * part(held.valueKobo, Math.abs(weightGrams), held.weightGrams);
    this.#scale(depotId, productId, held.weightGrams, held.weightGrams + weightGrams);
    this.#shift(depotId, productId, flow, { weightGrams, valueKobo });
    return valueKobo;
  }

  held(depotId: string, productId: string) {
    return sum(this.#of(depotId, productId));
  }

  has(depotId: string, items: Item[]) {
    return items.every(
      ({ productId, weightGrams }) => weightGrams <= this.held(depotId, productId).weightGrams,
    );
  }

  receive(depotId: string, productId: string, sold: Amount, weightGrams: number): Receipt {
    const arrived = { weightGrams, valueKobo: paidFor(sold, weightGrams) };
    this.#shift(depotId, productId, 'received', arrived);
    this.#accounts.shortfalls += sold.valueKobo - arrived.valueKobo;
    const fresh = { goneGrams: 0, lastFall: null, left: 1, isCounted: false };
    const receipt = { depotId, productId, sold, ...arrived, ...fresh };
    this.#receipts.push(receipt);
    return receipt;
  }

  reweigh(receipt: Receipt, weightGrams: number) {
    const { depotId, productId, isCounted, goneGrams, lastFall } = receipt;
    const arrived = { weightGrams, valueKobo: paidFor(receipt.sold, weightGrams) };
    const more = sum([arrived, sum([receipt], -1)]);
    if (more.weightGrams === 0) return;
    const held = this.held(depotId, productId);

    let takenGrams = Math.max(more.weightGrams, -held.weightGrams);
    if (more.weightGrams > 0) takenGrams = Math.max(0, more.weightGrams - goneGrams);
    if (isCounted) takenGrams = 0;
    const nowGrams = held.weightGrams + takenGrams;

    // In thousandths of a gram and of a kobo.
    const pooled = (unit: keyof Amount) =>
      1000 * held[unit] +
      Math.sign(more[unit]) * part(Math.abs(more[unit]), Math.round(receipt.left * 1e9), 1e6);
    let pool = { weightGrams: pooled('weightGrams'), valueKobo: pooled('valueKobo') };
    if (pool.weightGrams > nowGrams && pool.valueKobo >= 0)
      this.#scale(depotId, productId, pool.weightGrams / 1000, nowGrams);
    else pool = held.weightGrams > 0 ? held : more;
    const takenKobo = part(pool.valueKobo, nowGrams, Math.abs(pool.weightGrams)) - held.valueKobo;
    const taken =
      lastFall?.weightGrams === takenGrams ? lastFall : { weightGrams: takenGrams, valueKobo: takenKobo };

    const offset = sum([taken, sum([more], -1)]);
    this.#shift(depotId, productId, 'received', more);
    this.#shift(depotId, productId, 'counted', offset);
    this.#accounts.shortfalls -= more.valueKobo;
    this.#accounts[isCounted ? 'countDifferences' : 'costOfGoods'] -= offset.valueKobo;
    Object.assign(receipt, arrived, {
      goneGrams: goneGrams + offset.weightGrams,
      lastFall: takenGrams < 0 ? sum([taken], -1) : null,
    });
  }

  count(depotId: string, { productId, weightGrams }: Item) {
    const moreGrams = weightGrams - this.held(depotId, productId).weightGrams;
    this.#accounts.countDifferences -= this.#atAverage(depotId, productId, 'counted', moreGrams);
    for (const receipt of this.#receiptsOf(depotId, productId)) receipt.isCounted = true;
  }

  move(fromId: string, toId: string, { productId, weightGrams }: Item) {
    const valueKobo = -this.#atAverage(fromId, productId, 'moved', -weightGrams);
    this.#shift(toId, productId, 'moved', { weightGrams, valueKobo });
  }

  dispatch(depotId: string, buyerId: string, items: PricedItem[]): Invoice {
    const goods = items.map((item) => ({
      ...item,
      valueKobo: -this.#atAverage(depotId, item.productId, 'dispatched', -item.weightGrams),
    }));
    this.#accounts.costOfGoods += sum(goods).valueKobo;
    const netKobo = total(items.map(({ weightGrams, koboPerKg }) => part(koboPerKg, weightGrams, 1000)));
    const vatKobo = part(netKobo, VAT_BASIS_POINTS, 10_000);
    this.#accounts.revenue -= netKobo;
    this.#accounts.vat -= vatKobo;
    const invoice = {
      depotId,
      goods,
      buyerId,
      netLeftKobo: netKobo,
      vatLeftKobo: vatKobo,
      balanceKobo: netKobo + vatKobo,
    };
    this.invoices.push(invoice);
    return invoice;
  }

  pay(invoice: Invoice, amountKobo: number, withheldKobo: number) {
    invoice.balanceKobo -= amountKobo + withheldKobo;
    this.#accounts.bank += amountKobo;
    this.#accounts.taxWithheld += withheldKobo;
  }

  credit(invoice: Invoice, netKobo: number) {
    const atRateKobo = Math.min(invoice.vatLeftKobo, part(netKobo, VAT_BASIS_POINTS, 10_000));
    const vatKobo = netKobo === invoice.netLeftKobo ? invoice.vatLeftKobo : atRateKobo;
    invoice.netLeftKobo -= netKobo;
    invoice.vatLeftKobo -= vatKobo;
    invoice.balanceKobo -= netKobo + vatKobo;
    this.#accounts.revenue += netKobo;
    this.#accounts.vat += vatKobo;
  }

  cancel(invoice: Invoice) {
    this.credit(invoice, invoice.netLeftKobo);
    for (const item of invoice.goods) this.#shift(invoice.depotId, item.productId, 'dispatched', item);
    this.#accounts.costOfGoods -= sum(invoice.goods).valueKobo;
    invoice.goods = [];
  }

  /** From the start of that day until now. */
  massBalance(depotId: string, productId: string, from: string) {
    const all = this.#of(depotId, productId);
    const flowOf = (name: Flow) =>
      sum(
        all.filter(({ flow, day }) => flow === name && day >= from),
        name === 'dispatched' ? -1 : 1,
      );
    const flows = Object.fromEntries(FLOWS.map((name) => [name, flowOf(name)]));
    return { opening: sum(all.filter(({ day }) => day < from)), ...flows, closing: sum(all) };
  }

  /** Of one buyer, or of all. */
  debt(buyerId?: string) {
    const balances = this.invoices.flatMap((each) =>
      !buyerId || each.buyerId === buyerId ? each.balanceKobo : [],
    );
    return {
      owedKobo: total(balances.map((kobo) => Math.max(0, kobo))),
      overpaidKobo: total(balances.map((kobo) => Math.max(0, -kobo))),
    };
  }

  ledger() {
    const { owedKobo, overpaidKobo } = this.debt();
    const goodsReceived = sum(this.#movements).valueKobo;
    return { ...this.#accounts, goodsReceived, owedByBuyers: owedKobo, owedToBuyers: 0 - overpaidKobo };
  }
}
