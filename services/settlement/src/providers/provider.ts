import type { Page } from '@tunlo/contracts/page';
import type { ListedBank } from '@tunlo/nigeria/banks';
import type { Logger } from '@tunlo/service-kit/log';
import type { Instant } from '@tunlo/units/time';
import type { Transfer } from '../domain/differences.ts';
import type { ProviderName } from '../domain/payout.ts';

export type Destination = { accountName: string; accountNumber: string; bankCode: string };
export type Order = { reference: string; amountKobo: number; to: Destination };

export type Holder = { found: true; accountName: string } | { found: false };

/**
 * `found` is a transfer that is under way. `taken` is one that must be read back, such as a reference that the provider
 * had already. After the others, this call made no transfer.
 */
export type SendResult =
  | { result: 'found'; transfer: Transfer }
  | { result: 'taken' }
  | { result: 'lowBalance' }
  | { result: 'noTransfers' }
  | { result: 'badAccount' }
  | { result: 'unresolved' }
  | { result: 'refused'; detail: string };

export type TransferFilter = { only?: 'reversed'; from?: Instant };

/** A row of the provider's own ledger. Money that left is negative. `isTransfer` covers a transfer's return too. */
export type BalanceChange = {
  id: string;
  at: Instant;
  amountKobo: number;
  reason: string;
  isTransfer: boolean;
};

/** No usable answer came, so whatever was asked for may or may not have happened. */
export class ProviderUnavailable extends Error {
  override readonly name: string = 'ProviderUnavailable';
}

/** The provider refuses our key, which says nothing of what was asked. */
export class KeyRefused extends ProviderUnavailable {
  override readonly name = 'KeyRefused';

  constructor(call: string) {
    super(`The key was refused for ${call}`);
  }
}

/** This kind of call is over its rate limit. Others are not held up by it. */
export class CallPaused extends ProviderUnavailable {
  override readonly name = 'CallPaused';

  constructor(
    call: string,
    readonly forMs: number,
  ) {
    super(`${call} must wait for ${forMs} ms`);
  }
}

/** A provider's own means of moving money. Each call may throw `ProviderUnavailable`. */
export interface Gateway {
  /** Its key is for trials, and moves no real money. */
  isTest: boolean;
  banks(): Promise<ListedBank[]>;
  holderOf(account: Omit<Destination, 'accountName'>): Promise<Holder>;
  send(order: Order): Promise<SendResult>;
  /** Null only when the provider says that it has no such transfer. */
  find(reference: string): Promise<Transfer | null>;
  list(filter: TransferFilter, cursor: string | null): Promise<Page<Transfer>>;
  balanceKobo(): Promise<number>;
  balanceChanges(from: Instant, cursor: string | null): Promise<Page<BalanceChange>>;
  /** Refuses a wrong signature. Null for an event that is not about a transfer. */
  readWebhook(body: string, signature: string): Transfer | null;
  /** Null if a webhook sent to this address is taken, or else why it is not. */
  tryWebhook(url: string): Promise<string | null>;
  /** By the provider's clock, if it says. */
  now(): Promise<Instant | null>;
  close(): Promise<void>;
}

export type Provider = {
  name: ProviderName;
  /** Null where the operator pays at their bank, and records each outcome. */
  gateway: Gateway | null;
};

export const manualProvider: Provider = { name: 'manual', gateway: null };

/** For a caller that acts on why there is no answer. */
export async function answerOrFailure<T>(call: Promise<T>, log: Logger): Promise<T | ProviderUnavailable> {
  try {
    return await call;
  } catch (error) {
    if (!(error instanceof ProviderUnavailable)) throw error;
    log[error instanceof CallPaused ? 'debug' : 'warn']({ err: error }, 'The payout provider is unavailable');
    return error;
  }
}

/** For a caller that can do without the answer. */
export async function unlessUnavailable<T>(call: Promise<T>, log: Logger): Promise<T | undefined> {
  const answer = await answerOrFailure(call, log);
  return answer instanceof ProviderUnavailable ? undefined : answer;
}
