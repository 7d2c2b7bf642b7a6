import type { LoadView } from '@tunlo/contracts/cart/views';
import { FileCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Notice } from '../../../components/notice.tsx';
import { notePath } from '../../../lib/paths.ts';
import { useUser } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { loadPath } from '../paths.ts';
import { LoadSummary } from './shortfall.tsx';

export function NoteLink({ loadId }: { loadId: string }): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <ButtonLink variant="secondary" icon={FileCheck} to={notePath(loadId)}>
      {t('load.note')}
    </ButtonLink>
  );
}

/** Who received a load, when, and at what. */
export function LoadFacts({ load, receiverName, depot }: LoadView): ReactNode {
  const { t } = useTranslation(['operator', 'stock']);
  return (
    <>
      <p>{t('load.receivedBy', { name: receiverName ?? t('load.someone'), receivedAt: load.receivedAt })}</p>
      {depot && <p>{t('stock:depots.receivedInto', { name: depot.name })}</p>}
      {load.corrections?.map(({ at, wasGrams }) => (
        <p key={at} className="muted">
          {t('load.corrected', { at, wasGrams })}
        </p>
      ))}
      <LoadSummary materials={load.materials} />
      <NoteLink loadId={load.id} />
    </>
  );
}

export function ReceivedLoadCard({
  alreadyReceived,
  ...view
}: LoadView & { alreadyReceived: boolean }): ReactNode {
  const { t } = useTranslation('operator');
  const { staff } = useUser();
  return (
    <Card title={alreadyReceived ? t('load.already') : t('load.done', { count: view.load.binCount })}>
      <LoadFacts {...view} />
      {alreadyReceived && <Notice tone="bad">{t('load.yoursNotSaved')}</Notice>}
      {staff === 'operator' && (
        <ButtonLink variant="secondary" to={loadPath(view.load.id)}>
          {t('load.open')}
        </ButtonLink>
      )}
    </Card>
  );
}

/** A bin has left the list while it was on the scale. One that was voided has no load. */
export function ReceivedMeanwhile({ binId }: { binId: string }): ReactNode {
  const { data } = trpc.operator.sales.load.useQuery({ id: binId });
  return data && <ReceivedLoadCard {...data} alreadyReceived />;
}
