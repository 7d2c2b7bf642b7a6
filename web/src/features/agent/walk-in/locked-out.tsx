import type { BinView } from '@tunlo/contracts/cart/views';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Notice } from '../../../components/notice.tsx';
import { walkInPath } from '../../../lib/paths.ts';
import { newCommandId } from '../../../lib/retry.ts';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';
import { type Draft, draftName, draftOf } from './draft.ts';

/** Discards a bin that has had too many wrong codes, and leaves its phone and weights ready to check and send anew. */
export function LockedOut({ bin }: { bin: BinView }): ReactNode {
  const { t } = useTranslation('walk-in');
  const [, keepDraft] = useKeptState<Draft>(draftName(), draftOf(bin));
  const discard = trpc.walkIn.discard.useMutation({ onError: showError });

  function end(): void {
    keepDraft({ ...draftOf(bin), lockedOut: true });
    discard.mutate({ binId: bin.id, commandId: newCommandId() });
  }
  const onArrival = useEffectEvent(end);
  useEffect(() => onArrival(), []);

  if (discard.isSuccess) return <Navigate to={walkInPath()} replace />;
  return (
    <>
      <Notice tone="bad">{t('code.lockedOut')}</Notice>
      <Button busy={!discard.isError} onClick={end}>
        {t('discard.open')}
      </Button>
    </>
  );
}
