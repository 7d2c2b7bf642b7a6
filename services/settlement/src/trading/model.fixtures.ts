// A trading business as the docs describe it. It shares no code with Tunlo, so that a mistake is not made twice.

import {
  type Amount,
  FLOWS,
  type Flow,
  type Invoice,
  type Item,
  less,
  type Movement,
  NONE,
  type PricedItem,
  paidFor,
  part,
  type Receipt,
  sum,
  total,
  worth,
} from './model-terms.fixtures.ts';

const VAT_BASIS_POINTS = 750;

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

  #disturb(depotId: string, productId: string, by: unknown) {
    for (const receipt of this.#receiptsOf(depotId, productId))
      if (receipt !== by) receipt.disturbances.add(by);
  }

  /** Tells a holding's other receipts of goods that came, or of a correction. */
  #come(depotId: string, productId: string, amount: Amount, by?: Receipt) {
    for (const receipt of this.#receiptsOf(depotId, productId)) {
      receipt.came = sum([receipt.came, amount]);
      if (receipt.hasFound && receipt !== by) receipt.disturbances.add('goods after a count');
    }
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
    const arrived = { weightGrams, valueKobo: paidFor(sold, weightGrams) };
    this.#shift(depotId, productId, 'received', arrived);
    this.#accounts.shortfalls += sold.valueKobo - arrived.valueKobo;
    this.#come(depotId, productId, arrived);
    const fresh = {
      ...{ goneGrams: 0, fallen: NONE, came: this.held(depotId, productId), disturbances: new Set() },
      ...{ isCounted: false, foundKobo: 0, hasFound: false, keptOutKobo: 0 },
    };
    const receipt = { depotId, productId, sold, ...arrived, ...fresh };
    this.#receipts.push(receipt);
    return receipt;
  }

  /** What a holding is worth at `nowGrams`, once the receipt weighs `weightGrams`. */
  #worthAfter(receipt: Receipt, weightGrams: number, nowGrams: number) {
    const { depotId, productId, sold, came, fallen, disturbances } = receipt;
    const held = this.held(depotId, productId);
    if (disturbances.size === 0)
      return nowGrams > came.weightGrams ? Math.max(came.valueKobo, held.valueKobo) : worth(came, nowGrams);
    if (nowGrams <= held.weightGrams) return worth(held, nowGrams);
    const backGrams = Math.min(nowGrams - held.weightGrams, fallen.weightGrams);
    const paidGrams = (grams: number) => Math.min(grams, sold.weightGrams);
    const paid = less(
      { weightGrams: paidGrams(weightGrams), valueKobo: paidFor(sold, weightGrams) },
      {
        ...receipt,
        weightGrams: paidGrams(receipt.weightGrams),
      },
    );
    const newGrams =
      paidGrams(weightGrams) - paidGrams(weightGrams - (nowGrams - held.weightGrams - backGrams));
    return held.valueKobo + worth(fallen, backGrams) + worth(paid, newGrams);
  }

  reweigh(receipt: Receipt, weightGrams: number) {
    const { depotId, productId, isCounted, goneGrams, foundKobo, keptOutKobo } = receipt;
    const arrived = { weightGrams, valueKobo: paidFor(receipt.sold, weightGrams) };
    const more = less(arrived, receipt);
    if (more.weightGrams === 0) return;
    const held = this.held(depotId, productId);
    this.#come(depotId, productId, more, receipt);

    let takenGrams = Math.max(more.weightGrams, -held.weightGrams);
    if (more.weightGrams > 0) takenGrams = Math.max(0, more.weightGrams - goneGrams);
    if (isCounted) takenGrams = 0;
    const nowKobo = this.#worthAfter(receipt, weightGrams, held.weightGrams + takenGrams);
    const taken = { weightGrams: takenGrams, valueKobo: nowKobo - held.valueKobo };
    const offset = less(taken, more);
    this.#shift(depotId, productId, 'received', more);
    this.#shift(depotId, productId, 'counted', offset);
    if (offset.weightGrams !== 0 || offset.valueKobo !== 0) this.#disturb(depotId, productId, receipt);
    for (const { recosted } of this.invoices) {
      const before = recosted.get(receipt);
      if (before) recosted.set(receipt, sum([before, offset]));
    }

    if (isCounted) receipt.keptOutKobo -= offset.valueKobo;
    const middle = (kobo: number) => [0, kobo, foundKobo].sort((a, b) => a - b)[1] ?? 0;
    const backKobo = middle(receipt.keptOutKobo) - middle(keptOutKobo);
    this.#accounts.shortfalls -= more.valueKobo;
    this.#accounts.countDifferences += backKobo;
    this.#accounts.costOfGoods -= offset.valueKobo + backKobo;
    const fallen = less(receipt.fallen, taken);
    Object.assign(receipt, arrived, {
      goneGrams: goneGrams + offset.weightGrams,
      fallen: fallen.weightGrams > 0 && fallen.valueKobo >= 0 ? fallen : NONE,
    });
  }

  count(depotId: string, { productId, weightGrams }: Item) {
    const moreGrams = weightGrams - this.held(depotId, productId).weightGrams;
    const moreKobo = this.#atAverage(depotId, productId, 'counted', moreGrams);
    this.#accounts.countDifferences -= moreKobo;
    for (const receipt of this.#receiptsOf(depotId, productId)) {
      receipt.isCounted = true;
      receipt.hasFound ||= moreGrams !== 0;
      receipt.foundKobo += moreKobo;
    }
    for (const invoice of this.invoices)
      invoice.isCounted ||=
        invoice.depotId === depotId && invoice.goods.some((item) => item.productId === productId);
  }

  move(fromId: string, toId: string, { productId, weightGrams }: Item) {
    const valueKobo = -this.#atAverage(fromId, productId, 'moved', -weightGrams);
    this.#disturb(fromId, productId, 'a move');
    this.#shift(toId, productId, 'moved', { weightGrams, valueKobo });
    this.#come(toId, productId, { weightGrams, valueKobo });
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
      isCounted: false,
      recosted: new Map(
        items
          .flatMap(({ productId }) => this.#receiptsOf(depotId, productId))
          .map((receipt) => [receipt, NONE]),
      ),
      buyerId,
      netLeftKobo: netKobo,
      vatLeftKobo: vatKobo,
      balanceKobo: netKobo + vatKobo,
    };
    for (const { productId } of items) this.#disturb(depotId, productId, invoice);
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

  /** Matches the refusal's code. */
  whyNotCancel({ goods, isCounted, recosted }: Invoice) {
    if (goods.length === 0) return 'alreadyCancelled';
    const isRecosted = goods.some(({ productId }) => {
      const net = sum(
        [...recosted].flatMap(([receipt, offset]) => (receipt.productId === productId ? offset : [])),
      );
      return net.weightGrams !== 0 || net.valueKobo !== 0;
    });
    return isCounted || isRecosted ? '(counted|corrected)Since' : null;
  }

  cancel(invoice: Invoice) {
    this.credit(invoice, invoice.netLeftKobo);
    for (const item of invoice.goods) {
      this.#shift(invoice.depotId, item.productId, 'dispatched', item);
      for (const receipt of this.#receiptsOf(invoice.depotId, item.productId))
        if (!receipt.disturbances.delete(invoice)) receipt.came = sum([receipt.came, item]);
    }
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
