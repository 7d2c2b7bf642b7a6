import type { BinView } from '@tunlo/contracts/cart/views';
import type { Instant } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Notice } from '../../../components/notice.tsx';
import { newCommandId } from '../../../lib/retry.ts';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useShowBin } from './use-show-bin.ts';

/** The seller has said yes by USSD, and the agent has only to confirm. */
export function AgreedCard({ bin, until }: { bin: BinView; until: Instant }): ReactNode {
  const { t } = useTranslation('walk-in');
  const utils = trpc.useUtils();
  const sell = trpc.walkIn.sell.useMutation({
    onSuccess: useShowBin(),
    onError(error: unknown): void {
      showError(error);
      // The yes may have lapsed, which brings back the field for the code.
      void utils.buying.get.invalidate({ binId: bin.id });
    },
  });
  return (
    <Card title={t('ussd.title')}>
      <Notice tone="good">{t('ussd.until', { until })}</Notice>
      <Button
        variant="money"
        size="lg"
        busy={sell.isPending}
        onClick={() => sell.mutate({ binId: bin.id, code: null, commandId: newCommandId() })}
      >
        {t(bin.walkIn?.transfer ? 'pay.submit' : 'code.submit')}
      </Button>
    </Card>
  );
}
