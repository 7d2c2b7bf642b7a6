import type { CollectionView, Stop } from '@tunlo/contracts/cart/collection';
import type { ParseKeys } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Row, Stack } from '../../../components/layout.tsx';
import { Unbroken } from '../../../components/unbroken.tsx';
import { Moves } from './moves.tsx';
import { Address, MapLink, MissedVisits, StatusBadge } from './parts.tsx';
import { useSlotWords } from './use-slot-words.ts';

function adviceFor({ status, side, by, moves }: CollectionView): ParseKeys<'collections'> | null {
  if (status === 'done' || !side) return null;
  if (status === 'accepted') return `advice.accepted.${side}`;
  if (status === 'cancelled' || status === 'missed') return 'advice.off';
  if (by === side) return 'advice.waiting';
  return moves.includes('accepted') ? 'advice.yourTurn' : 'advice.off';
}

/** Where a collection stands, for either side, and what they can do about it. */
export function CollectionCard({ bin }: { bin: Stop }): ReactNode {
  const { t } = useTranslation('collections');
  const words = useSlotWords();
  const { collection } = bin;
  const advice = bin.status === 'submitted' && adviceFor(collection);
  return (
    <Card title={t('title')} actions={<StatusBadge status={collection.status} />}>
      <Stack gap="sm">
        <strong>
          <Unbroken word={words.half(collection)}>{words.slot(collection)}</Unbroken>
        </strong>
        <Address {...collection} />
        {advice && <p role="status">{t(advice)}</p>}
        {!bin.sale && <MissedVisits count={collection.sellerMissed} />}
      </Stack>
      {collection.side === 'agent' && collection.address && (
        <Row>
          <MapLink {...collection} />
        </Row>
      )}
      <Moves bin={bin} />
    </Card>
  );
}
