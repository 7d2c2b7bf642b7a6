import { WalkInTransferChanged } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { WalkInAccount } from '@tunlo/contracts/cart/views';
import { type DataOf, type DomainEvent, domainEvent } from '@tunlo/contracts/event';
import type { DueSnapshot, DueStatus } from '@tunlo/contracts/settlement/events';
import { refuse as refuseToPay } from '@tunlo/contracts/settlement/refusals';
import type { TransferTerms } from '@tunlo/contracts/settlement/walk-ins';
import { type Bin, phoneOf, type SoldBin, transferOf } from './bin.ts';

type News = DataOf<typeof WalkInTransferChanged>;

/** A walk-in cannot come back to chase money that waits, so a transfer that would is not offered. */
export function requirePayable(totalKobo: number, { minimumKobo, roomKobo }: TransferTerms): void {
  if (totalKobo < minimumKobo) throw refuse('transferTooSmall', { minimumKobo });
  if (totalKobo > roomKobo) throw refuseToPay('noRoom', { roomKobo });
}

export function walkInAccountOf(bin: Bin, unseal: (sealed: string) => string): WalkInAccount | null {
  const transfer = transferOf(bin);
  if (!transfer) return null;
  const { accountId, bankName, lastDigits, sealedHolder } = transfer;
  return { accountId, bankName, lastDigits, holder: unseal(sealedHolder) };
}

export function textTransfer(bin: SoldBin, news: Pick<News, 'step' | 'amountKobo' | 'due'>): DomainEvent[] {
  const { account, sale } = bin;
  const phone = phoneOf(bin);
  if (!phone || !account) return [];
  const { binId, agentId, number, weightGrams } = sale;
  const to = { sealedPhone: phone.sealed, language: phone.language };
  return [
    domainEvent(WalkInTransferChanged, { binId, agentId, number, weightGrams, account, ...to, ...news }),
  ];
}

/** The receipt has said that the money is on its way. */
const STEPS: Record<DueStatus, News['step'] | null> = {
  paying: null,
  paid: 'paid',
  failed: 'failed',
  waiting: 'delayed',
  held: 'delayed',
  cancelled: 'cancelled',
};

export function textDue(bin: SoldBin, due: DueSnapshot): DomainEvent[] {
  const { id, version, status, amountKobo, reversals = 0, reviewAt } = due;
  const step = STEPS[status];
  const standing = {
    id,
    version,
    hasComeBack: reversals > 0,
    willBeRetried: status === 'failed' && Boolean(reviewAt),
  };
  return step ? textTransfer(bin, { step, amountKobo, due: standing }) : [];
}
