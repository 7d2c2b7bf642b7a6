import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Columns, Stack } from '../../../components/layout.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { useOnline } from '../../../lib/use-browser-state.ts';

/** Without a limit, a date box takes a year of six digits. */
const DAY = { type: 'date', max: '9999-12-31' };

/** A plain form, so that the browser streams the file to its downloads. */
export function StatementCard(): ReactNode {
  const { t, i18n } = useTranslation('receipts');
  const online = useOnline();
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');
  const reversed = to !== '' && to < from;
  return (
    <Card title={t('statement.title')}>
      <form action="/reports/statement.csv">
        <Stack>
          <p>{t('statement.advice')}</p>
          <Columns>
            <TextField
              {...DAY}
              name="from"
              label={t('statement.from')}
              value={from}
              onChange={(event) => setFrom(event.target.value)}
            />
            <TextField
              {...DAY}
              name="to"
              label={t('statement.to')}
              error={reversed ? t('statement.reversed') : undefined}
              value={to}
              onChange={(event) => setTo(event.target.value)}
            />
          </Columns>
          <input type="hidden" name="language" value={i18n.language} />
          <Button type="submit" variant="secondary" icon={Download} disabled={reversed || !online}>
            {t('statement.download')}
          </Button>
        </Stack>
      </form>
    </Card>
  );
}
