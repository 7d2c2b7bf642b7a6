import { phrase } from '@tunlo/units/phrase';
import { lagosDay } from '@tunlo/units/time';
import type { Books } from '../books/books.ts';
import { alert } from '../books/events.ts';
import { allInBooks } from '../books/keep-books.ts';
import { recordOutcome } from '../books/record-outcome.ts';
import type { Context } from '../context.ts';
import type { Transfer } from '../domain/differences.ts';
import { isLive, isStuck, nextCheckAt, type Payout } from '../domain/payout.ts';
import { type Gateway, type SendResult, unlessUnavailable } from '../providers/provider.ts';
import type { Account } from '../store/accounts.ts';

const PAYOUTS_AT_ONCE = 32;
/** After this many checks with no outcome, which is about half a minute, the payee is told that it is slow. */
const PATIENCE = 7;

type Finding =
  { result: 'found'; transfer: Transfer } | { result: 'unknown' } | Exclude<SendResult, { result: 'taken' }>;

const UNKNOWN: Finding = { result: 'unknown' };

/** Sends a payout if the provider lacks it, always under the same reference, and believes only the provider's record. */
async function ask(
  { sealer, log }: Context,
  gateway: Gateway,
  payout: Payout,
  accounts: readonly Account[],
): Promise<Finding> {
  const { id: reference, amountKobo } = payout;
  const mayExist = payout.checks > 0 || payout.status === 'pending';
  const earlier = mayExist ? await gateway.find(reference) : null;
  if (earlier) return { result: 'found', transfer: earlier };
  if (payout.status === 'pending') return UNKNOWN;

  const account = accounts.find(({ id }) => id === payout.accountId);
  const to = account && {
    accountName: account.accountName,
    bankCode: account.bankCode,
    accountNumber: sealer.open(account.sealedNumber),
  };
  const sent: SendResult | undefined = to
    ? await unlessUnavailable(gateway.send({ reference, amountKobo, to }), log)
    : { result: 'badAccount' };
  const transfer = await gateway.find(reference);
  if (transfer) return { result: 'found', transfer };
  return sent && sent.result !== 'taken' ? sent : UNKNOWN;
}

async function checkLater(books: Books, payout: Payout, slow: boolean): Promise<void> {
  const checkAt = payout.mismatched ? null : nextCheckAt(payout, books.now);
  const tellPayee = (slow || payout.checks >= PATIENCE) && !payout.reason;
  const reason = tellPayee ? phrase('settlement.why.delayed') : payout.reason;
  const stuck = isStuck(payout, books.now);
  books.payouts.put({ ...payout, reason, checkAt, checks: payout.checks + 1, stuck });
  if (stuck && !payout.stuck && !payout.mismatched) {
    alert(books.transaction, 'stuck', lagosDay(books.now), {
      reference: payout.id,
      amountKobo: payout.amountKobo,
    });
  }
  if (tellPayee) {
    const dues = await books.dues.byIds(payout.dueIds);
    await books.apply({ dues: dues.map((due) => ({ ...due, reason })), entries: [] });
  }
}

async function takeTransfer(books: Books, payout: Payout, transfer: Transfer): Promise<unknown> {
  const { outcome, amountKobo: providerKobo } = transfer;
  if (outcome?.kind !== 'unpaid' && providerKobo !== payout.amountKobo) {
    alert(books.transaction, 'mismatch', payout.id, {
      reference: payout.id,
      amountKobo: payout.amountKobo,
      providerKobo,
    });
    return checkLater(books, { ...payout, status: 'pending', mismatched: true }, true);
  }
  if (outcome) return recordOutcome(books, payout, outcome);
  if (transfer.needsCode && !payout.reason) alert(books.transaction, 'otp', lagosDay(books.now));
  return checkLater(books, { ...payout, status: 'pending' }, transfer.needsCode);
}

async function take(books: Books, reference: string, finding: Finding): Promise<unknown> {
  // Read again: a webhook may have got there first.
  const payout = await books.payouts.get(reference);
  if (!payout || !isLive(payout)) return undefined;
  const { amountKobo } = payout;
  switch (finding.result) {
    case 'found':
      return takeTransfer(books, payout, finding.transfer);
    case 'badAccount':
      return recordOutcome(books, payout, { kind: 'unpaid', cause: 'refused' });
    case 'refused':
      alert(books.transaction, 'refused', `${lagosDay(books.now)}:${finding.detail}`, {
        reference,
        detail: finding.detail,
      });
      return recordOutcome(books, payout, { kind: 'unpaid', cause: 'stopped' });
    case 'lowBalance':
      if (!payout.reason) alert(books.transaction, 'lowBalance', lagosDay(books.now), { amountKobo });
      return checkLater(books, payout, true);
    case 'unknown':
      return checkLater(books, payout, false);
  }
}

async function takeAll(
  books: Books,
  findings: readonly { payout: Payout; finding?: Finding }[],
): Promise<void> {
  const found = findings.filter(({ finding }) => finding?.result === 'found').map(({ payout }) => payout);
  await books.payouts.byIds(findings.map(({ payout }) => payout.id));
  await books.dues.byIds(found.flatMap((payout) => payout.dueIds));
  await books.readParties(found.map((payout) => payout.payeeId));
  for (const { payout, finding = UNKNOWN } of findings) await take(books, payout.id, finding);
}

/** Takes the payouts that are due a check one step on, and says whether more are waiting. */
export async function checkPayouts(context: Context, gateway: Gateway): Promise<boolean> {
  const { store, clock, log } = context;
  const payouts = await store.payouts.toCheck(clock.now(), PAYOUTS_AT_ONCE);
  const accounts = await store.accounts.byIds(payouts.flatMap((payout) => payout.accountId ?? []));
  const findings = await Promise.all(
    payouts.map(async (payout) => ({
      payout,
      finding: await unlessUnavailable(ask(context, gateway, payout, accounts), log),
    })),
  );
  return (await allInBooks(context, findings, takeAll)) && payouts.length === PAYOUTS_AT_ONCE;
}
