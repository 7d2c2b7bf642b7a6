import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { PENDING_PATH } from '../../../lib/paths.ts';
import { newCommandId } from '../../../lib/retry.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ReasonDialog } from './reason-dialog.tsx';

export function DeclineButton({ binId }: { binId: string }): ReactNode {
  const { t } = useTranslation('buying');
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const [asking, setAsking] = useState(false);

  async function decline({ reason }: { reason: string }): Promise<void> {
    await utils.client.buying.decline.mutate({ binId, reason, commandId: newCommandId() });
    await utils.buying.pending.reset();
    showSuccess(t('decline.done'));
    await navigate(PENDING_PATH);
  }

  return (
    <>
      <Button variant="secondary" block onClick={() => setAsking(true)}>
        {t('decline.button')}
      </Button>
      {asking && (
        <ReasonDialog
          kind="decline"
          title={t('decline.title')}
          onSubmit={decline}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
