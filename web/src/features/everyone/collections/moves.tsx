import type { Slot, Stop } from '@tunlo/contracts/cart/collection';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { useConfirm } from '../../../components/confirm.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { Row } from '../../../components/layout.tsx';
import { describeError } from '../../../lib/errors.ts';
import { newCommandId } from '../../../lib/retry.ts';
import { showError } from '../../../lib/toast.ts';
import { type Inputs, trpc } from '../../../lib/trpc.ts';
import { SlotFields, useOpenSlot } from './slot-fields.tsx';

type Target = Pick<Inputs['collections']['arrange'], 'binId' | 'revision' | 'commandId'>;

/** A move is made on the time that its maker saw, or not at all. */
const targetOf = ({ id, revision }: Stop): Target => ({ binId: id, revision, commandId: newCommandId() });

function useArrange(): ReturnType<typeof trpc.collections.arrange.useMutation<unknown>> {
  const utils = trpc.useUtils();
  return trpc.collections.arrange.useMutation({
    onSettled: () =>
      Promise.all([utils.bin.invalidate(), utils.buying.invalidate(), utils.collections.invalidate()]),
  });
}

function OfferDialog({ bin, onClose }: { bin: Stop; onClose: () => void }): ReactNode {
  const { t } = useTranslation('collections');
  const { t: common } = useTranslation('common');
  const [wanted, setWanted] = useState<Slot>(bin.collection);
  const slot = useOpenSlot(wanted);
  const { mutate, isPending, error } = useArrange();
  return (
    <FormDialog
      title={t('move.offered')}
      submitLabel={t('sendOffer')}
      onClose={onClose}
      form={{
        busy: isPending,
        problem: error ? describeError(error, common).join(' ') : undefined,
        submit(event): void {
          event.preventDefault();
          mutate({ ...targetOf(bin), status: 'offered', ...slot }, { onSuccess: onClose });
        },
      }}
    >
      <SlotFields value={slot} onChange={setWanted} />
    </FormDialog>
  );
}

/** A button for each move that the server says is open to the reader. */
export function Moves({ bin }: { bin: Stop }): ReactNode {
  const { t } = useTranslation('collections');
  const confirm = useConfirm();
  const [offering, setOffering] = useState(false);
  const { mutate, isPending, variables } = useArrange();
  const { moves, side } = bin.collection;
  const labels = {
    accepted: t('move.accepted'),
    offered: t('move.offered'),
    missed: t(side === 'agent' ? 'move.sellerAway' : 'move.agentAway'),
    cancelled: t('move.cancelled'),
  };

  async function make(status: keyof typeof labels): Promise<void> {
    if (status === 'offered') return setOffering(true);
    const target = targetOf(bin);
    const title = labels[status];
    const agreed =
      status === 'accepted' ||
      (await confirm({ title, advice: t(`warning.${status}`), confirmLabel: t('confirm') }));
    if (agreed) mutate({ ...target, status }, { onError: showError });
  }

  if (moves.length === 0) return null;
  return (
    <Row gap="sm">
      {moves.map((move) => (
        <Button
          key={move}
          variant={move === 'accepted' ? 'primary' : 'secondary'}
          busy={isPending && variables.status === move}
          onClick={() => make(move)}
        >
          {labels[move]}
        </Button>
      ))}
      {offering && <OfferDialog bin={bin} onClose={() => setOffering(false)} />}
    </Row>
  );
}
