import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { lagosToday } from '../../../lib/use-today.ts';
import { TODAY_PATH } from './paths.ts';
import { SummaryPaper } from './summary-paper.tsx';

export function SummaryScreen(): ReactNode {
  const { t } = useTranslation('today');
  const [params, setParams] = useSearchParams();
  // With no day in the address, the server's clock says which is today: a phone's may be wrong.
  const day = params.get('day') || undefined;
  const query = trpc.buying.daySummary.useQuery({ day });
  const picker = (
    <TextField
      type="date"
      label={t('summary.day')}
      defaultValue={day ?? lagosToday()}
      onChange={({ target: { value } }) => value && setParams({ day: value }, { replace: true })}
    />
  );
  return (
    <Page title={t('summary.title')} back={{ to: TODAY_PATH, label: t('title') }} actions={picker} narrow>
      <QueryState query={query}>
        {(summary) =>
          summary.count + summary.voided.count > 0 ? (
            <SummaryPaper summary={summary} />
          ) : (
            <EmptyState icon={ClipboardList} title={t('summary.empty')}>
              {t('summary.emptyAdvice')}
            </EmptyState>
          )
        }
      </QueryState>
    </Page>
  );
}
