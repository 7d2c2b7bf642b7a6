import type { RefusalCause } from './account-refusal.ts';
import type { Allowance, Ration } from './rationing.ts';

/** What became of one try of a send. `limit` is what stopped it, where that was a cap or the budget. */
export type Outcome =
  | { status: 'sent'; allowances: readonly Allowance[] }
  | { status: 'refused'; cause: RefusalCause }
  | { status: 'postponed' | 'givenUp'; why: string; limit?: Exclude<Ration, 'allowed'> };
