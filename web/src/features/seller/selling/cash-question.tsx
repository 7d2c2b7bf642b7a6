import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Row } from '../../../components/layout.tsx';
import { problemsPath } from '../../../lib/paths.ts';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';

/** It stays until it is answered, since the agent may still be counting. */
export function CashQuestion({ binId, totalKobo }: { binId: string; totalKobo: number }): ReactNode {
  const { t } = useTranslation('selling');
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const query = trpc.disputes.ofSale.useQuery({ binId });
  const answer = trpc.disputes.answerCash.useMutation({
    onSuccess(disputes, { came }) {
      utils.disputes.ofSale.setData({ binId }, disputes);
      if (!came) void navigate(problemsPath(binId));
    },
    onError: showError,
  });
  if (!query.data?.asksCash) return null;
  return (
    <Card title={t('cash.question', { totalKobo })}>
      <p className="muted">{t('cash.advice')}</p>
      <Row>
        <Button busy={answer.isPending} onClick={() => answer.mutate({ binId, came: true })}>
          {t('cash.yes')}
        </Button>
        <Button
          variant="secondary"
          busy={answer.isPending}
          onClick={() => answer.mutate({ binId, came: false })}
        >
          {t('cash.no')}
        </Button>
      </Row>
    </Card>
  );
}
