import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { DatePicker } from '../../../components/dated-list/date-picker.tsx';
import { Row, Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { useView } from '../parts/address.ts';
import { BalanceSheet } from './balance-sheet.tsx';
import { Margins } from './margins.tsx';
import { Months } from './months.tsx';
import { ProfitAndLoss } from './profit-and-loss.tsx';
import { Vat } from './vat.tsx';

const statements = { profit: ProfitAndLoss, balance: BalanceSheet, margins: Margins, vat: Vat };
const views = ['profit', 'balance', 'margins', 'vat', 'months'] as const;

function Dated({ view }: { view: keyof typeof statements }): ReactNode {
  const filter = useDateFilter();
  const Statement = statements[view];
  return (
    <Stack>
      <DatePicker filter={filter} />
      {filter.isValid && <Statement days={filter.days} />}
    </Stack>
  );
}

export function BooksPage(): ReactNode {
  const { t } = useTranslation(['books', 'operator']);
  const [view, choose] = useView(views);
  const title = t('operator:sections.books');
  const journal = (
    <ButtonLink variant="secondary" icon={Download} to="/reports/books.journal" reloadDocument>
      {t('journal')}
    </ButtonLink>
  );
  return (
    <Page title={title} lead={t('lead')}>
      <Tabs
        label={title}
        tabs={views.map((id) => ({ id, label: t(`views.${id}`) }))}
        value={view}
        onChange={choose}
      >
        {view === 'months' ? <Months /> : <Dated view={view} />}
      </Tabs>
      <Row>{journal}</Row>
    </Page>
  );
}
