import { ImageIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';

/** It is fetched only when asked for, since data is dear, and is kept in no cache, since phones are shared. */
export function Photo(photo: { disputeId: string; noteId: string }): ReactNode {
  const { t } = useTranslation('disputes');
  const { client } = trpc.useUtils();
  const [source, setSource] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function show(): Promise<void> {
    setBusy(true);
    await client.disputes.photo
      .query(photo)
      .then(({ contentType, base64 }) => setSource(`data:${contentType};base64,${base64}`), showError);
    setBusy(false);
  }

  if (source) return <img src={source} alt={t('photo.alt')} />;
  return (
    <Button variant="secondary" icon={ImageIcon} busy={busy} onClick={show}>
      {t('photo.show')}
    </Button>
  );
}
