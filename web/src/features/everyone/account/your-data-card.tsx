import { useMutation } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Columns } from '../../../components/layout.tsx';
import { saveFile } from '../../../lib/save-file.ts';
import { showErrorAs } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { lagosToday } from '../../../lib/use-today.ts';
import styles from './account.module.css';
import { EraseDialog } from './erase-dialog.tsx';

function saveAsFile(data: unknown): void {
  const name = `tunlo-my-data-${lagosToday()}.json`;
  saveFile(name, 'application/json', JSON.stringify(data, null, 2));
}

export function YourDataCard(): ReactNode {
  const { t } = useTranslation(['account', 'security']);
  const { client } = trpc.useUtils();
  const [erasing, setErasing] = useState(false);
  // Past the query cache, which has no reason to keep it.
  const download = useMutation({
    mutationFn: async (): Promise<void> => saveAsFile(await client.account.exportData.query()),
    onError: showErrorAs(t('data.downloadFailed')),
  });
  return (
    <Card title={t('data.title')}>
      <p>{t('data.lead')}</p>
      <Columns>
        <Button
          variant="secondary"
          icon={Download}
          busy={download.isPending}
          onClick={() => download.mutate()}
        >
          {t('data.download')}
        </Button>
        <Button variant="secondary" icon={Trash2} onClick={() => setErasing(true)}>
          {t('data.erase')}
        </Button>
      </Columns>
      <Link to="/privacy" className={styles.link}>
        {t('security:privacy.title')}
      </Link>
      {erasing && <EraseDialog onClose={() => setErasing(false)} />}
    </Card>
  );
}
