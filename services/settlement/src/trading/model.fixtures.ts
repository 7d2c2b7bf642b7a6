// A trading business as the docs describe it. It shares no code with Tunlo, so that a mistake is not made twice.

export type Amount = { weightGrams: number; valueKobo: number };
export type Item = { productId: string; weightGrams: number };
export type PricedItem = Item & { koboPerKg: number };

const FLOWS = ['received', 'dispatched', 'moved', 'counted'] as const;
type Flow = (typeof FLOWS)[number];
type Movement = Amount & { depotId: string; productId: string; flow: Flow; day: string };

/** One material of a load. `gone` is what a correction found had already left. */
export type Receipt = Amount & { depotId: string; productId: string; sold: Amount; gone: Amount };

export type Invoice = { buyerId: string; netLeftKobo: number; vatLeftKobo: number; balanceKobo: number };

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

export class Model {
  day = '';
  readonly invoices: Invoice[] = [];
  readonly #movements: Movement[] = [];
  /** Debits less credits. */
  readonly #accounts = {
    ...{ shortfalls: 0, costOfGoods: 0, countDifferences: 0 },
    ...{ revenue: 0, vat: 0, bank: 0, taxWithheld: 0 },
  };

  #of(depotId: string, productId: string) {
    return this.#movements.filter((each) => each.depotId === depotId && each.productId === productId);
  }

  #shift(depotId: string, productId: string, flow: Flow, { weightGrams, valueKobo }: Amount) {
    this.#movements.push({ depotId, productId, flow, weightGrams, valueKobo, day: this.day });
  }

  /** Adds a weight, or with a negative one takes it out, at the average. Answers with the change in value. */
  #atAverage(depotId: string, productId: string, flow: Flow, weightGrams: number) {
    const held = this.held(depotId, productId);
    const valueKobo = Math.sign(weightGrams) * part(held.valueKobo, Math.abs(weightGrams), held.weightGrams);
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
    const receipt = { depotId, productId, sold, weightGrams: 0, valueKobo: 0, gone: sum([]) };
    this.#accounts.shortfalls += sold.valueKobo;
    this.reweigh(receipt, weightGrams);
    return receipt;
  }

  reweigh(receipt: Receipt, weightGrams: number) {
    const { depotId, productId, sold, gone } = receipt;
    const missingGrams = Math.max(0, sold.weightGrams - weightGrams);
    const valueKobo = sold.valueKobo - part(sold.valueKobo, missingGrams, sold.weightGrams);
    const [moreGrams, moreKobo] = [weightGrams - receipt.weightGrams, valueKobo - receipt.valueKobo];
    const held = this.held(depotId, productId);

    let taken: Amount;
    if (moreGrams > gone.weightGrams)
      taken = {
        weightGrams: moreGrams - gone.weightGrams,
        valueKobo: Math.max(0, moreKobo - gone.valueKobo),
      };
    else if (moreGrams > 0) taken = sum([]);
    else if (-moreGrams >= held.weightGrams) taken = sum([held], -1);
    else taken = { weightGrams: moreGrams, valueKobo: Math.max(moreKobo, -held.valueKobo) };

    const offset = { weightGrams: taken.weightGrams - moreGrams, valueKobo: taken.valueKobo - moreKobo };
    this.#shift(depotId, productId, 'received', { weightGrams: moreGrams, valueKobo: moreKobo });
    this.#shift(depotId, productId, 'counted', offset);
    this.#accounts.shortfalls -= moreKobo;
    this.#accounts.costOfGoods += moreKobo - taken.valueKobo;
    Object.assign(receipt, { weightGrams, valueKobo, gone: sum([gone, offset]) });
  }

  count(depotId: string, { productId, weightGrams }: Item) {
    const moreGrams = weightGrams - this.held(depotId, productId).weightGrams;
    this.#accounts.countDifferences -= this.#atAverage(depotId, productId, 'counted', moreGrams);
  }

  move(fromId: string, toId: string, { productId, weightGrams }: Item) {
    const valueKobo = -this.#atAverage(fromId, productId, 'moved', -weightGrams);
    this.#shift(toId, productId, 'moved', { weightGrams, valueKobo });
  }

  dispatch(depotId: string, buyerId: string, items: PricedItem[]): Invoice {
    for (const { productId, weightGrams } of items)
      this.#accounts.costOfGoods -= this.#atAverage(depotId, productId, 'dispatched', -weightGrams);
    const netKobo = total(items.map(({ weightGrams, koboPerKg }) => part(koboPerKg, weightGrams, 1000)));
    const vatKobo = part(netKobo, VAT_BASIS_POINTS, 10_000);
    this.#accounts.revenue -= netKobo;
    this.#accounts.vat -= vatKobo;
    const invoice = { buyerId, netLeftKobo: netKobo, vatLeftKobo: vatKobo, balanceKobo: netKobo + vatKobo };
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
