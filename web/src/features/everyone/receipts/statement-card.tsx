import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Stack } from '../../../components/layout.tsx';
import { useOnline } from '../../../lib/use-browser-state.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';

/** A plain form, so that the browser streams the file to its downloads. It takes the dates of the screen's list. */
export function StatementCard(): ReactNode {
  const { t, i18n } = useTranslation('receipts');
  const online = useOnline();
  const { days, isSet, isValid } = useDateFilter();
  return (
    <Card title={t('statement.title')}>
      <form action="/reports/statement.csv">
        <Stack>
          <p>{t(isSet ? 'statement.advicePeriod' : 'statement.advice')}</p>
          <input type="hidden" name="from" value={days.from ?? ''} />
          <input type="hidden" name="to" value={days.to ?? ''} />
          <input type="hidden" name="language" value={i18n.language} />
          <Button type="submit" variant="secondary" icon={Download} disabled={!isValid || !online}>
            {t('statement.download')}
          </Button>
        </Stack>
      </form>
    </Card>
  );
}
