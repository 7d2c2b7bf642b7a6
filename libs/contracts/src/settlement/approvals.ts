import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';

/** The acts that take effect only once approved, if they are past their doer's bound. */
export type TradeActName = 'award' | 'discharge' | 'dispatch' | 'creditNote' | 'refund' | 'move' | 'count';

/** What a member of staff can do that may have to wait for another operator. */
export type ActName =
  | 'receipt'
  | 'correction'
  | 'release'
  | 'void'
  | 'repayment'
  | 'clearance'
  | 'limit'
  | 'verification'
  | 'reinstatement'
  | 'appointment'
  | TradeActName;

export type ApprovalView = {
  id: string;
  action: ActName;
  askedById: string;
  askedAt: Instant;
  /** What still waits for it. An appointment has no amount. */
  amountKobo: number;
  subject: {
    kind: 'bin' | 'load' | 'payout' | 'agent' | 'user' | 'depot' | 'buyer' | 'dispatch';
    id: string;
  };
  /** What a trade act would do. */
  details?: Phrase[];
  /** One that `lapsed` was overtaken, so that nothing waits for it any more. */
  status: 'waiting' | 'approved' | 'refused' | 'lapsed';
};

/** What became of a trade act. */
export type Outcome<T> = { status: 'done'; result: T } | { status: 'waiting'; approval: ApprovalView };

export type WaitingApproval = ApprovalView & {
  /** Why the reader may not decide it, if they may not. */
  obstacle: Phrase | null;
};

export type StaffBound = {
  /** The most that they can let out in 24 hours, or null for no bound. */
  boundKobo: number | null;
  /** What another operator gave them, or null where the setting applies. */
  ownBoundKobo: number | null;
  usedKobo: number;
  /** False until another operator has approved their appointment. */
  approved: boolean;
};
