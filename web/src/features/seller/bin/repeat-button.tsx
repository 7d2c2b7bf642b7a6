import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { COLLECTION_PATH } from '../../../lib/paths.ts';
import { newCommandId } from '../../../lib/retry.ts';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useForgetCollection } from '../../../lib/use-forget-collection.ts';

/** Goods that were collected last time lead on to the same request, with its address filled in. */
export function RepeatButton(): ReactNode {
  const { t } = useTranslation('bin');
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const forgetCollection = useForgetCollection();
  const hasSold = Boolean(trpc.bin.earnings.useQuery().data?.sales);
  const repeat = trpc.bin.repeatLast.useMutation({
    async onSuccess({ bin, wasCollected }): Promise<void> {
      await utils.bin.mine.cancel();
      utils.bin.mine.setData(undefined, bin);
      forgetCollection();
      if (wasCollected) void navigate(COLLECTION_PATH);
    },
    onError: showError,
  });
  if (!hasSold) return null;
  return (
    <Button
      variant="secondary"
      icon={RotateCw}
      busy={repeat.isPending}
      onClick={() => repeat.mutate({ commandId: newCommandId() })}
    >
      {t('repeat')}
    </Button>
  );
}
