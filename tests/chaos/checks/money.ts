import { type LedgerAccount, ledgerAccounts } from '@tunlo/contracts/settlement/chart';
import { feeKoboFor } from '@tunlo/sandbox/paystack/fees';
import { formatNaira, sumOf } from '@tunlo/units/money';
import { type Journal, type Owed, owedFor, profitKoboOf, type Sale, totalKoboOf } from '../journal.ts';
import { differs, indexBy } from './compare.ts';
import type { Evidence, Finding } from './evidence.ts';

type Balances = Partial<Record<LedgerAccount, number>>;

const CAME_BACK = ['failed', 'reversed', 'abandoned'];

const nameOf = ({ binId, kind }: Pick<Owed, 'binId' | 'kind'>): string => `${binId}:${kind}`;

/**
 * Tunlo says only which transfer paid which due. The amounts are the journal's and the transfers the provider's,
 * and the two must match one to one.
 */
export function paidExactlyOnce({ sales, accounts }: Journal, { dues, transfers }: Evidence): Finding {
  const owed = sales.flatMap(owedFor);
  const duesNamed = indexBy(dues, nameOf);
  const owedUnder = indexBy(owed, (each) => duesNamed(nameOf(each))[0]?.reference);
  const ours = new Set(accounts.values());
  const sent = transfers.filter((each) => ours.has(each.account_number) && !CAME_BACK.includes(each.status));
  const sentAs = indexBy(sent, ({ reference }): string | null => reference);

  function checkDue(each: Owed): string[] {
    const found = duesNamed(nameOf(each)).map(({ status, amountKobo, reference }) => ({
      status,
      amountKobo,
      transfers: sentAs(reference).map((transfer) => `${transfer.status} to ${transfer.account_number}`),
    }));
    const transfer = `success to ${accounts.get(each.payeeId)}`;
    const expected = { status: 'paid', amountKobo: each.amountKobo, transfers: [transfer] };
    return differs(`due ${nameOf(each)}`, found, [expected]);
  }

  const owedKobo = (some: readonly Owed[]): number => sumOf(some, ({ amountKobo }) => amountKobo);
  return {
    checked: `${owed.length} dues in ${sent.length} transfers, ${formatNaira(owedKobo(owed))}`,
    violations: [
      ...owed.flatMap(checkDue),
      ...sent.flatMap(({ reference, amount }) =>
        differs(`kobo sent as ${reference}`, amount, owedKobo(owedUnder(reference))),
      ),
    ],
  };
}

function withoutZeros(balanceOf: (account: LedgerAccount) => number): Balances {
  return Object.fromEntries(ledgerAccounts.map((name) => [name, balanceOf(name)]).filter(([, kobo]) => kobo));
}

/** Debits less credits. */
function balancesOf(entries: Evidence['ledger']): Balances {
  const sideOf = (side: 'debit' | 'credit', account: LedgerAccount): number =>
    sumOf(entries, (entry) => (entry[side] === account ? entry.amountKobo : 0));
  return withoutZeros((account) => sideOf('debit', account) - sideOf('credit', account));
}

function onceSettled(sale: Sale): Balances {
  const [goodsReceived, storage] = [totalKoboOf(sale), profitKoboOf(sale)];
  return { float: -(goodsReceived + storage), goodsReceived, storage };
}

/** An entry balances by its very form, so the ledger is held to the journal, its own totals and the provider. */
export function ledgerBalances({ sales }: Journal, { ledger, balancesKobo, transfers }: Evidence): Finding {
  const entriesOf = indexBy(ledger, ({ binId }) => binId);
  const paid = transfers.filter(({ status }) => status === 'success');
  const spentKobo = sumOf(paid, ({ amount }) => amount + feeKoboFor(amount));
  const topUps = ledger.filter(({ debit, credit }) => debit === 'float' && credit === 'bank');
  const putInKobo = sumOf(topUps, ({ amountKobo }) => amountKobo);
  return {
    checked: `${ledger.length} entries`,
    violations: [
      ...sales.flatMap((sale) =>
        differs(`entries of ${sale.binId}`, balancesOf(entriesOf(sale.binId)), onceSettled(sale)),
      ),
      ...differs(
        'running totals',
        withoutZeros((account) => balancesKobo[account]),
        balancesOf(ledger),
      ),
      ...differs('kobo gone from the float', putInKobo - balancesKobo.float, spentKobo),
    ],
  };
}
