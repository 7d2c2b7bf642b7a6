import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';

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
  | 'appointment';

export type ApprovalView = {
  id: string;
  action: ActName;
  askedById: string;
  askedAt: Instant;
  /** What still waits for it. An appointment has no amount. */
  amountKobo: number;
  subject: { kind: 'bin' | 'load' | 'payout' | 'agent' | 'user'; id: string };
  /** One that `lapsed` was overtaken, so that nothing waits for it any more. */
  status: 'waiting' | 'approved' | 'refused' | 'lapsed';
};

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
