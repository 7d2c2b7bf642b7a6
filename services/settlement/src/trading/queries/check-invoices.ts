import { chart } from '@tunlo/contracts/settlement/chart';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Context } from '../../context.ts';
import { figureId } from '../../domain/figures.ts';
import type { TradePage } from '../../domain/reconciliation.ts';
import { type Balance, owedKobo } from '../domain/debt.ts';
import { compareInvoice, missingNumbers } from '../domain/invoice-differences.ts';

const INVOICES_A_STEP = 500;
/** Each needs a sum of its own. */
const BUYERS_A_STEP = 100;

/** Every number up to the last is there, and each invoice agrees with its entries. */
export async function checkInvoices({ store }: Context, cursor: string | null): Promise<TradePage> {
  const first = Number(cursor ?? 1);
  const { lastInvoice } = await store.invoiceBook.read();
  const dispatches = await store.dispatches.numbered(first, INVOICES_A_STEP);
  const entries = await store.ledger.ofDispatches(dispatches.map(({ id }) => id));
  const numbers = dispatches.map(({ invoiceNumber }) => invoiceNumber);
  const hasMore = numbers.length === INVOICES_A_STEP;
  const last = Math.max(...numbers, hasMore ? 0 : lastInvoice);
  const differences = [
    ...missingNumbers(numbers, first, last),
    ...dispatches.flatMap((dispatch) =>
      compareInvoice(
        dispatch,
        entries.filter((entry) => entry.dispatch?.id === dispatch.id),
      ),
    ),
  ];
  return { differences, nextCursor: hasMore ? String(last + 1) : null };
}

async function compareDebt(
  { store }: Context,
  balance: Balance,
  buyer?: { id: string; name: string },
): Promise<Phrase[]> {
  const left = await store.dispatches.leftOn(buyer?.id);
  if (left.owedKobo === owedKobo(balance) && left.overpaidKobo === balance.overpaidKobo) return [];
  const sums = {
    shownKobo: owedKobo(balance) - balance.overpaidKobo,
    amountKobo: left.owedKobo - left.overpaidKobo,
  };
  return buyer
    ? [phrase('settlement.difference.buyerDebt', { name: buyer.name, ...sums })]
    : [phrase('settlement.difference.allDebts', sums)];
}

/** What each buyer is shown to owe is what their invoices come to. */
export async function checkBuyers(context: Context, cursor: string | null): Promise<TradePage> {
  const page = await context.store.buyers.page({ search: '', order: 'newest', cursor, limit: BUYERS_A_STEP });
  const differences: Phrase[] = [];
  for (const buyer of page.items) differences.push(...(await compareDebt(context, buyer.balance, buyer)));
  return { differences, nextCursor: page.nextCursor };
}

/** What all are shown to owe is what the invoices come to, and what the ledger has. */
export async function checkDebts(context: Context): Promise<TradePage> {
  const { invoiceBook, figures } = context.store;
  const { balance } = await invoiceBook.read();
  const differences = await compareDebt(context, balance);
  const expected = [
    ['owedByBuyers', owedKobo(balance)],
    ['owedToBuyers', -balance.overpaidKobo],
  ] as const;
  for (const [account, amountKobo] of expected) {
    const ledgerKobo = await figures.koboNow(figureId('balance', account));
    const params = { account: chart[account].journal, amountKobo, ledgerKobo };
    if (ledgerKobo !== amountKobo) differences.push(phrase('settlement.difference.debtsInLedger', params));
  }
  return { differences, nextCursor: null };
}
