import { useMutation } from '@tanstack/react-query';
import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Facts } from '../../../components/card.tsx';
import { ConfirmDialog } from '../../../components/dialog.tsx';
import { Notice } from '../../../components/notice.tsx';
import { describeError } from '../../../lib/errors.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useDoubts } from '../parts/doubts.tsx';
import { depotPath } from './paths.ts';

interface SheetReviewProps {
  depotId: string;
  words: Record<'title' | 'confirm' | 'done', string>;
  facts: { label: string; value: ReactNode }[];
  unlikely?: string[];
  send: () => Promise<Outcome<unknown>>;
  onSent: () => void;
  onClose: () => void;
}

/** The last look at a count or a move. Once that is sent, it leads back to the depot. */
export function SheetReview({
  depotId,
  words,
  facts,
  unlikely = [],
  send,
  onSent,
  onClose,
}: SheetReviewProps): ReactNode {
  const { t } = useTranslation(['common', 'stock']);
  const utils = trpc.useUtils();
  const navigate = useNavigate();
  const doubts = useDoubts(unlikely, unlikely);
  const sending = useMutation({
    mutationFn: send,
    onSettled: () => void utils.operator.invalidate(),
    onSuccess({ status }) {
      onSent();
      if (status === 'done') showSuccess(words.done);
      void navigate(depotPath(depotId), { replace: true, state: { isWaiting: status === 'waiting' } });
    },
  });
  return (
    <ConfirmDialog
      title={words.title}
      confirmLabel={words.confirm}
      busy={sending.isPending}
      onConfirm={() => doubts.allow(unlikely) && sending.mutate()}
      onClose={onClose}
    >
      <Facts facts={facts} />
      {doubts.question}
      {sending.error && <Notice tone="bad">{describeError(sending.error, t).join(' ')}</Notice>}
    </ConfirmDialog>
  );
}
