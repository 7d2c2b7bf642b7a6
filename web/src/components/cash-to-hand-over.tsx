import { awardsInPlace } from '@tunlo/contracts/cart/money';
import type { BinView } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { newCommandId } from '../lib/retry.ts';
import { showError } from '../lib/toast.ts';
import { trpc } from '../lib/trpc.ts';
import { Button } from './button.tsx';
import { Total } from './figures.tsx';
import { Notice } from './notice.tsx';

/** Tunlo pays the seller in its place, so an agent who handed it over now would pay twice. */
function isAwardedInstead(sale: BinView['sale']): boolean {
  return sale !== null && awardsInPlace(sale.money).length > 0;
}

/** Until the agent confirms the cash, or the goods leave them. */
export function isCashDue({ status, sale }: BinView): boolean {
  return (
    status === 'sold' && sale?.payment.method === 'cash' && !sale.cashHandedAt && !isAwardedInstead(sale)
  );
}

/** A cash sale's sum for its agent. */
export function CashToHandOver({ bin }: { bin: BinView }): ReactNode {
  const { t } = useTranslation('buying');
  const utils = trpc.useUtils();
  const binId = bin.id;
  const confirm = trpc.buying.confirmCash.useMutation({
    onSuccess: (confirmed) => utils.buying.get.setData({ binId }, confirmed),
    onError: showError,
  });
  if (isAwardedInstead(bin.sale)) return <Notice title={t('cash.awardedInstead')} />;
  const due = isCashDue(bin);
  const action = due && (
    <Button
      variant="money"
      block
      busy={confirm.isPending}
      onClick={() => confirm.mutate({ binId, commandId: newCommandId() })}
    >
      {t('cash.confirm')}
    </Button>
  );
  return (
    <Total
      label={t(due ? 'cash.handOver' : 'cash.advanced')}
      kobo={bin.totalKobo}
      grams={bin.weightGrams}
      action={action}
    >
      <p>{t('cash.repaid')}</p>
    </Total>
  );
}
