import { isCashMissing, noteOnMissingCash, type PaymentStatus } from '@tunlo/contracts/cart/money';
import type { PublicReceipt } from '@tunlo/contracts/cart/receipts';
import { useTranslation } from 'react-i18next';
import { useMoneyNotes } from '../../../components/money-notes.tsx';
import { usePhrase } from '../../../lib/use-words.ts';

const labels = {
  paid: 'paid',
  part_paid: 'partPaid',
  on_its_way: 'unpaid',
  waiting: 'unpaid',
  held: 'unpaid',
  failed: 'unpaid',
  cancelled: 'voided',
} as const satisfies Record<PaymentStatus, string>;

/** Where a receipt's money stands, in the same words on the paper, the public page and the shared text. */
export function useStatus({ money }: PublicReceipt): { label: string; notes: string } {
  const { t } = useTranslation('receipts');
  const say = usePhrase();
  const notesOn = useMoneyNotes();
  if (!isCashMissing(money)) return { label: t(`status.${labels[money.status]}`), notes: notesOn(money) };
  return { label: t('status.cashMissing'), notes: say(noteOnMissingCash(money.missingKobo)) };
}
