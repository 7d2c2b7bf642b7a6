import type { BinStatus, SoldStatus, WaitingStatus } from '@tunlo/contracts/cart/statuses';
import type { Instant } from '@tunlo/units/time';
import type * as z from 'zod';
import type * as schema from './bin-schema.ts';

export type Secret = z.infer<typeof schema.secret>;
export type WalkInSeller = z.infer<typeof schema.walkInSeller>;
export type WalkInPhone = NonNullable<WalkInSeller['phone']>;
export type Transfer = z.infer<typeof schema.transfer>;
export type Submission = z.infer<typeof schema.submission>;
export type Collection = z.infer<typeof schema.collection>;
export type Validation = z.infer<typeof schema.validation>;
export type Code = NonNullable<Validation['code']>;
export type Purchase = z.infer<typeof schema.purchase>;
export type State = z.infer<typeof schema.state>;
export type Identity = z.infer<typeof schema.identity>;
export type BinSeller = Identity['seller'];
export type DeclaredLine = Identity['declared'][number];
export type CommandMark = Identity['commands'][number];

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

export function transferOf({ seller }: Bin): Transfer | null {
  return (seller.kind === 'walkIn' && seller.transfer) || null;
}

export function agentIdOf(bin: Bin): string | null {
  return bin.status === 'open' ? null : bin.submission.agentId;
}

export function collectionOf(bin: Bin): Collection | undefined {
  return bin.status === 'open' ? undefined : bin.submission.collection;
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

export function hasCommand(bin: Bin, command: CommandMark): boolean {
  return bin.commands.some(
    ({ id, actorId }: CommandMark) => id === command.id && actorId === command.actorId,
  );
}

export function withCommand(bin: Bin, command: CommandMark): Bin {
  const commands = [...bin.commands, command].slice(-REMEMBERED_COMMANDS);
  return { ...bin, version: bin.version + 1, commands };
}

export function changedAtOf({ timeline, sale }: SoldBin): Instant {
  return timeline.at(-1)?.at ?? sale.soldAt;
}
