import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../components/page.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { LOADS_PATH } from '../../../lib/paths.ts';
import { useUser } from '../../../lib/session.ts';
import { useAddress } from '../../../lib/use-address.ts';
import { NoteList } from './note-list.tsx';
import { WaybillList } from './waybill-list.tsx';

export const NOTES_PATH = `${LOADS_PATH}?view=notes`;

/** An agent's waybills and notes. Staff issue no waybills, and have the notes alone. */
export function LoadsScreen(): ReactNode {
  const { t } = useTranslation('loads');
  const { staff } = useUser();
  const [params, change] = useAddress();
  const view = params.get('view') === 'notes' ? 'notes' : 'waybills';
  if (staff) {
    return (
      <Page title={t('notes')}>
        <NoteList />
      </Page>
    );
  }
  const tabs = (['waybills', 'notes'] as const).map((id) => ({ id, label: t(id) }));
  return (
    <Page title={t('title')}>
      <Tabs
        label={t('title')}
        tabs={tabs}
        value={view}
        onChange={(id) => change({ view: id }, { replace: true })}
      >
        {view === 'notes' ? <NoteList /> : <WaybillList />}
      </Tabs>
    </Page>
  );
}
