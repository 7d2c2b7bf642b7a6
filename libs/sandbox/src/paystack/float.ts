import type { Faults } from '../faults.ts';
import { openTable } from '../table.ts';
import type { Recipient } from './accounts.ts';
import { feeKoboFor } from './fees.ts';
import { PaystackRefusal } from './refusal.ts';
import type { Later, SendWebhook } from './webhooks.ts';

const OPENING_BALANCE_KOBO = 1_000_000_000_00;
const MINIMUM_KOBO = 100_00;

export type TransferStatus = 'pending' | 'otp' | 'success' | 'failed' | 'reversed' | 'abandoned';

export interface Transfer {
  id: number;
  transfer_code: string;
  reference: string;
  amount: number;
  currency: 'NGN';
  reason: string;
  status: TransferStatus;
  fee_charged: number;
  gateway_response: string | null;
  recipient: Recipient;
  createdAt: string;
}

/** One change in the balance. What Paystack calls a top-up is unconfirmed, so `Topup` is the sandbox's own word. */
export interface LedgerRow {
  id: number;
  currency: 'NGN';
  difference: number;
  balance: number;
  reason: string;
  model_responsible: 'Transfer' | 'Topup' | 'Charge';
  model_row: number;
  createdAt: string;
}

type Order = Pick<Transfer, 'reference' | 'amount' | 'reason' | 'recipient'>;

/** The status that a transfer starts in, and the one that it turns to by itself. */
interface Course {
  first: TransferStatus;
  next?: { status: TransferStatus; afterMs: number };
}

const COURSES: Partial<Record<Faults['transfer'], Course>> = {
  fail: { first: 'pending', next: { status: 'failed', afterMs: 20 } },
  reverse: { first: 'success', next: { status: 'reversed', afterMs: 250 } },
  otp: { first: 'otp', next: { status: 'abandoned', afterMs: 30 * 60_000 } },
  pending: { first: 'pending', next: { status: 'success', afterMs: 1000 } },
  slow: { first: 'pending' },
};
const WEBHOOK_STATUSES = new Set<TransferStatus>(['success', 'failed', 'reversed']);
const REFUNDED = new Set<TransferStatus>(['failed', 'reversed', 'abandoned']);

/** The business's money at Paystack, and the transfers made from it. */
export interface Float {
  balanceKobo(): number;
  setBalance(balanceKobo: number): void;
  send(order: Order, fault: Faults['transfer']): Transfer;
  find(reference: string): Transfer | undefined;
  /** Newest first. */
  transfers(): Transfer[];
  /** Newest first. */
  ledger(): LedgerRow[];
  finishSlowTransfers(): void;
}

const costKobo = (transfer: Transfer): number =>
  REFUNDED.has(transfer.status) ? 0 : transfer.amount + transfer.fee_charged;

export function openFloat(folder: string | undefined, sendWebhook: SendWebhook, later: Later): Float {
  const rows = openTable<{ transfer: Transfer; next?: Course['next'] }>(folder, 'transfers');
  const funding = openTable<number>(folder, 'funding');
  const ledger = openTable<LedgerRow>(folder, 'ledger');
  let spentKobo = rows.newestFirst().reduce((sum, row) => sum + costKobo(row.transfer), 0);
  const balanceKobo = (): number => (funding.get('kobo') ?? OPENING_BALANCE_KOBO) - spentKobo;

  function note(
    difference: number,
    cause: Pick<LedgerRow, 'reason' | 'model_responsible' | 'model_row'>,
  ): void {
    if (difference === 0) return;
    const id = ledger.size + 1;
    const createdAt = new Date().toISOString();
    ledger.put(String(id), { id, currency: 'NGN', difference, balance: balanceKobo(), ...cause, createdAt });
  }

  function setBalance(kobo: number, before = balanceKobo()): void {
    funding.put('kobo', kobo + spentKobo);
    const [model_responsible, reason] =
      kobo > before ? (['Topup', 'Balance top-up'] as const) : (['Charge', 'Charge'] as const);
    note(kobo - before, { model_responsible, reason, model_row: ledger.size + 1 });
  }

  function store(transfer: Transfer, next?: Course['next']): void {
    const before = rows.get(transfer.reference);
    rows.put(transfer.reference, { transfer, next });
    const riseKobo = costKobo(transfer) - (before ? costKobo(before.transfer) : 0);
    spentKobo += riseKobo;
    note(-riseKobo, { model_responsible: 'Transfer', reason: transfer.reason, model_row: transfer.id });
  }

  function follow(transfer: Transfer, next: Course['next']): void {
    if (!next) return;
    const gateway_response = next.status === 'failed' ? 'Account cannot receive funds' : null;
    later(next.afterMs, () => enter({ ...transfer, status: next.status, gateway_response }));
  }

  function enter(transfer: Transfer, next?: Course['next']): void {
    store(transfer, next);
    if (WEBHOOK_STATUSES.has(transfer.status)) sendWebhook(`transfer.${transfer.status}`, transfer);
    follow(transfer, next);
  }

  function check({ reference, amount }: Order): void {
    if (rows.get(reference)) {
      const message = 'Please provide a unique reference. Reference already exists on a transfer';
      throw new PaystackRefusal(400, 'duplicate_transfer_reference', message);
    }
    if (amount < MINIMUM_KOBO) {
      throw new PaystackRefusal(400, 'invalid_amount', 'The minimum amount you may send is NGN 100.00');
    }
    if (amount + feeKoboFor(amount) > balanceKobo()) {
      throw new PaystackRefusal(
        400,
        'insufficient_balance',
        'Your balance is not enough to fulfil this request',
      );
    }
  }

  if (rows.size + funding.size === 0) setBalance(OPENING_BALANCE_KOBO, 0);
  for (const row of rows.newestFirst()) follow(row.transfer, row.next);

  return {
    balanceKobo,
    setBalance: (kobo) => setBalance(kobo),
    ledger: ledger.newestFirst,
    find: (reference) => rows.get(reference)?.transfer,
    transfers: () => rows.newestFirst().map((row) => row.transfer),
    send(order, fault) {
      check(order);
      const course = COURSES[fault] ?? { first: 'success' };
      const id = rows.size + 1;
      const transfer: Transfer = {
        ...order,
        id,
        transfer_code: `TRF_${id.toString(36).padStart(12, '0')}`,
        currency: 'NGN',
        status: course.first,
        fee_charged: feeKoboFor(order.amount),
        gateway_response: null,
        createdAt: new Date().toISOString(),
      };
      enter(transfer, course.next);
      return transfer;
    },
    finishSlowTransfers() {
      for (const { transfer, next } of rows.newestFirst()) {
        if (transfer.status === 'pending' && !next) store({ ...transfer, status: 'success' });
      }
    },
  };
}
