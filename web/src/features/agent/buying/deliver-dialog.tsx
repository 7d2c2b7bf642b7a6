import type { BinSummary } from '@tunlo/contracts/cart/views';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { Facts } from '../../../components/card.tsx';
import { ConfirmDialog } from '../../../components/dialog.tsx';
import { Weight } from '../../../components/figures.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { describeError } from '../../../lib/errors.ts';
import { acceptedLines } from '../../../lib/lines.ts';
import { waybillPath } from '../../../lib/paths.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useName } from '../../../lib/use-words.ts';

/** The load as staff will weigh it: by material. */
function Materials({ bins }: { bins: BinSummary[] }): ReactNode {
  const nameOf = useName();
  const grams = new Map<string, number>();
  for (const { names, weightGrams } of bins.flatMap(acceptedLines)) {
    grams.set(nameOf(names), (grams.get(nameOf(names)) ?? 0) + weightGrams);
  }
  return <Facts facts={[...grams].map(([label, sum]) => ({ label, value: <Weight grams={sum} /> }))} />;
}

/** Stays on the screen after a delivery, since the waybill must go with the load. */
export function WaybillReady({ binId }: { binId: string }): ReactNode {
  const { t } = useTranslation('buying');
  return (
    <Notice tone="good" title={t('deliver.waybillReady')}>
      <ButtonLink to={waybillPath(binId)} icon={FileText}>
        {t('deliver.openWaybill')}
      </ButtonLink>
    </Notice>
  );
}

interface DeliverDialogProps {
  bins: BinSummary[];
  /** Is given one of the bins. */
  onDelivered: (binId: string) => void;
  onClose: () => void;
}

export function DeliverDialog({ bins, onDelivered, onClose }: DeliverDialogProps): ReactNode {
  const { t } = useTranslation('buying');
  const { t: common } = useTranslation('common');
  const utils = trpc.useUtils();
  const count = bins.length;
  const deliver = trpc.buying.deliver.useMutation({
    onSettled: () => utils.buying.invalidate(),
    onSuccess([first]): void {
      if (first) onDelivered(first.id);
      showSuccess(t('deliver.done', { count }));
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title={t('deliver.title', { count })}
      confirmLabel={t('deliver.confirm')}
      busy={deliver.isPending}
      onConfirm={() => deliver.mutate({ binIds: bins.map((bin) => bin.id) })}
      onClose={onClose}
    >
      <Stack>
        <p>{t('deliver.advice')}</p>
        <Materials bins={bins} />
        {deliver.error && <Notice tone="bad">{describeError(deliver.error, common).join(' ')}</Notice>}
      </Stack>
    </ConfirmDialog>
  );
}
