import type { DisputeStatus, DisputeView } from '@tunlo/contracts/cart/disputes';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AwardNotices } from '../../../components/award-notices.tsx';
import { Badge, type Tone } from '../../../components/badge.tsx';
import { Card } from '../../../components/card.tsx';
import { Messages } from '../../../components/messages.tsx';
import { Notice } from '../../../components/notice.tsx';
import { NoteForm } from './note-form.tsx';
import { Photo } from './photo.tsx';

const tones: Record<DisputeStatus, Tone> = { open: 'waiting', upheld: 'good', rejected: 'neutral' };

/** A dispute as its two sides and staff all read it. */
export function DisputeCard({ dispute }: { dispute: DisputeView }): ReactNode {
  const { t } = useTranslation('disputes');
  const { id, kind, status, openedBy, openedAt, reader, notes, holdsUntil, decision, awards, charge } =
    dispute;
  const messages = notes.map(({ id: noteId, by, at, text, hasPhoto }) => ({
    id: noteId,
    at,
    from: t(`authors.${by === reader && by !== 'staff' ? 'you' : by}`),
    body: hasPhoto ? <Photo disputeId={id} noteId={noteId} /> : text,
  }));
  return (
    <Card title={t(`kinds.${kind}`)} actions={<Badge tone={tones[status]}>{t(`statuses.${status}`)}</Badge>}>
      <p className="muted">{t(`openedBy.${openedBy}`, { openedAt })}</p>
      {status === 'open' && reader !== 'staff' && <Notice tone="waiting">{t('waiting')}</Notice>}
      {holdsUntil && <p>{t('holds', { holdsUntil })}</p>}
      {decision && status !== 'open' && (
        <Notice title={t('decided', { at: decision.at })}>{decision.reason}</Notice>
      )}
      <AwardNotices forStaff={reader === 'staff'} awards={awards} charges={charge ? [charge] : []} />
      <Messages messages={messages} />
      {dispute.actions.includes('write') && <NoteForm dispute={dispute} />}
    </Card>
  );
}
