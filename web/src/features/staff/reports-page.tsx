import { phrase } from '@tunlo/units/phrase';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/button.tsx';
import { Card } from '../../components/card.tsx';
import { Columns } from '../../components/layout.tsx';
import { Page } from '../../components/page.tsx';
import { TextField } from '../../components/text-field.tsx';
import { LAST_DAY } from '../../lib/date-choice.ts';
import { usePhrase } from '../../lib/use-words.ts';

const reports = ['sales', 'ledger', 'tonnage'] as const;
export function ReportsPage(): ReactNode {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');
  const reversed = from !== '' && to !== '' && to < from;
  return (
    <Page title={t('sections.reports')} lead={t('reports.lead')}>
      <Card>
        <Columns>
          <TextField
            type="date"
            max={LAST_DAY}
            label={t('reports.from')}
            value={from}
            onChange={({ target }) => setFrom(target.value)}
          />
          <TextField
            type="date"
            max={LAST_DAY}
            label={t('reports.to')}
            value={to}
            error={reversed ? say(phrase('common.daysReversed')) : undefined}
            onChange={({ target }) => setTo(target.value)}
          />
        </Columns>
        <p className="muted">{t('reports.daysHint')}</p>
      </Card>
      <Columns>
        {reports.map((report) => (
          <Card key={report} title={t(`reports.${report}.title`)}>
            <p>{t(`reports.${report}.about`)}</p>
            {reversed ? (
              <Button icon={Download} disabled>
                {t(`reports.${report}.download`)}
              </Button>
            ) : (
              <ButtonLink
                icon={Download}
                to={`/reports/${report}.csv?${new URLSearchParams({ from, to })}`}
                reloadDocument
              >
                {t(`reports.${report}.download`)}
              </ButtonLink>
            )}
          </Card>
        ))}
      </Columns>
    </Page>
  );
}
