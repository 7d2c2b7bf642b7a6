import type { Sale } from '@tunlo/contracts/cart/sale';
import type { BinStatus, SoldStatus, WaitingStatus } from '@tunlo/contracts/cart/statuses';
import type { TimelineEntry } from '@tunlo/contracts/cart/timeline';
import type { AccountName, NoCodeCause } from '@tunlo/contracts/cart/views';
import type { Language } from '@tunlo/contracts/languages';
import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { DeclaredLine, Line } from './lines.ts';

/** Something kept sealed, with a fingerprint by which it is compared and found. */
export type Secret = { sealed: string; fingerprint: string };

export type WalkInPhone = Secret & { language: Language };

export type WalkInSeller = {
  kind: 'walkIn';
  /** Names the command that made the bin, so that a repeat finds it. */
  weighingId: string;
  phone: WalkInPhone | null;
  noCode: NoCodeCause | null;
  /** The user who has since shown that the sale was theirs. The frozen sale and the books still say walk-in. */
  claimedBy: string | null;
};

export type BinSeller = { kind: 'user'; id: string } | WalkInSeller;

/** What a walk-in gives their agent to accept the weights. */
export type Code = Secret & { sends: number; wrongTries: number; expiresAt: Instant };

/** One stay of a bin with one agent. It ends when the bin goes back, and the next agent sees nothing of it. */
export type Submission = {
  id: string;
  agentId: string;
  /** The revision that began it. */
  fromRevision: number;
  submittedAt: Instant;
  pricesHeldUntil: Instant;
  firstValidatedAt: Instant | null;
  lines: Line[];
};

export type Validation = {
  at: Instant;
  cashOffered: boolean;
  /** Who is told next that the bin is still unsold, and when. Null once both have been. */
  chase: { whom: 'seller' | 'operator'; at: Instant } | null;
  code?: Code;
};

export type Purchase = { submission: Submission; sale: Sale; account: AccountName | null };

export type State =
  | { status: 'open'; returned: Phrase | null }
  | { status: 'submitted'; submission: Submission; expiresAt: Instant }
  | { status: 'validated'; submission: Submission; validation: Validation }
  | ({ status: 'sold' } & Purchase)
  | ({ status: 'delivered'; deliveredAt: Instant } & Purchase)
  | ({
      status: 'received';
      deliveredAt: Instant | null;
      receipt: { loadId: string; at: Instant; shortfallKobo: number };
    } & Purchase)
  | ({ status: 'voided'; deliveredAt: Instant | null; voiding: { at: Instant; reason: string } } & Purchase);

export type CommandMark = {
  id: string;
  actorId: string;
  /** It named no bin, so a late copy of it would find whichever is live by then. */
  roaming?: true;
};

/** What a bin has whatever its status. */
export type Identity = {
  id: string;
  seller: BinSeller;
  startedAt: Instant;
  /** Rises with every write. */
  version: number;
  /** Rises with every change that a person can see, so a reminder makes nobody's screen stale. */
  revision: number;
  /** The seller's own word, which is all that is left when the bin goes back. */
  declared: DeclaredLine[];
  timeline: TimelineEntry[];
  /** The latest commands that succeeded. */
  commands: CommandMark[];
};

export type Bin = Identity & State;
export type BinIn<S extends BinStatus> = Extract<Bin, { status: S }>;
export type WaitingBin = BinIn<WaitingStatus>;
export type SoldBin = BinIn<SoldStatus>;

const REMEMBERED_COMMANDS = 50;

/** Version 0 marks a bin that has never been stored. */
export function newBin(id: string, seller: BinSeller, now: Instant): BinIn<'open'> {
  const empty = { version: 0, revision: 0, declared: [], timeline: [], commands: [] };
  return { id, seller, startedAt: now, ...empty, status: 'open', returned: null };
}

export function isWaiting(bin: Bin): bin is WaitingBin {
  return bin.status === 'submitted' || bin.status === 'validated';
}

export function isSold(bin: Bin): bin is SoldBin {
  return 'sale' in bin;
}

export function sellerIdOf({ seller }: Bin): string | null {
  return seller.kind === 'user' ? seller.id : seller.claimedBy;
}

export function phoneOf({ seller }: Bin): WalkInPhone | null {
  return seller.kind === 'walkIn' ? seller.phone : null;
}

export function agentIdOf(bin: Bin): string | null {
  return bin.status === 'open' ? null : bin.submission.agentId;
}

export function purchaseOf({ submission, sale, account }: SoldBin): Purchase {
  return { submission, sale, account };
}

export function deliveredAtOf(bin: SoldBin): Instant | null {
  return bin.status === 'sold' ? null : bin.deliveredAt;
}

/** The date under which lists show it. */
export function dateOf(bin: Bin): Instant {
  if (isSold(bin)) return bin.sale.soldAt;
  return isWaiting(bin) ? bin.submission.submittedAt : bin.startedAt;
}

/** When the clock next has something to do with it. */
export function wakeAtOf(bin: Bin): Instant | null {
  if (bin.status === 'submitted') return bin.expiresAt;
  return bin.status === 'validated' ? (bin.validation.chase?.at ?? null) : null;
}

export function remembers(bin: Bin, command: CommandMark): boolean {
  return bin.commands.some(
    ({ id, actorId }: CommandMark) => id === command.id && actorId === command.actorId,
  );
}

export function remembering(bin: Bin, command: CommandMark): Bin {
  const commands = [...bin.commands, command].slice(-REMEMBERED_COMMANDS);
  return { ...bin, version: bin.version + 1, commands };
}
