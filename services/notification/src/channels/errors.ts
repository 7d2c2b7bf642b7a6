import type { RefusalCause } from '../domain/account-refusal.ts';

// Any failure but these two passes by itself, and is worth another try.

/** The provider refused this message for good. */
export class Undeliverable extends Error {
  override readonly name = 'Undeliverable';
}

/** The provider refused our account, so no message will leave until an operator mends it. */
export class AccountRefused extends Error {
  override readonly name = 'AccountRefused';
  readonly reason: RefusalCause;

  constructor(reason: RefusalCause) {
    super(`The provider refuses our account (${reason})`);
    this.reason = reason;
  }
}
