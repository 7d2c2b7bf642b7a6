import type { Days } from '@tunlo/contracts/days';
import { type VatReport, vatKinds } from '@tunlo/contracts/settlement/accounting';
import { addDays } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Columns, Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { entriesPath, type Figure } from './figures.ts';
import { Cover, Lines, OverTime, type StatementLine } from './statement.tsx';
import { useBookWords } from './use-words.ts';

type Name = `vat${'Opening' | 'Charged' | 'Credited' | 'Remitted' | 'Closing'}` | 'netSales' | 'taxWithheld';

function Statement({ report }: { report: VatReport }): ReactNode {
  const { t } = useTranslation('books');
  const { figureOf } = useBookWords();
  const vat = figureOf('vat');
  function line(
    name: Name,
    kobo: number,
    figure: Figure,
    days: Parameters<typeof entriesPath>[1] = report,
  ): StatementLine {
    const label = t(`lines.${name}`);
    return { label, kobo, to: entriesPath({ ...figure, label }, days) };
  }
  const owed = [
    ...(report.from ? [line('vatOpening', report.openingKobo, vat, { to: addDays(report.from, -1) })] : []),
    line('vatCharged', report.chargedKobo, { ...vat, kinds: vatKinds.charged }),
    line('vatCredited', report.creditedKobo, { ...vat, kinds: vatKinds.credited, side: 'debit' }),
    line('vatRemitted', report.remittedKobo, { ...vat, kinds: vatKinds.remitted, side: 'debit' }),
    { ...line('vatClosing', report.closingKobo, vat, { to: report.to }), isTotal: true },
  ];
  const forReturn = [
    line('netSales', report.netSalesKobo, figureOf('revenue')),
    line('taxWithheld', report.taxWithheldKobo, figureOf('taxWithheld')),
  ];
  return (
    <Stack>
      <Cover covered={report} report="vat" />
      <Columns>
        <Card title={t('views.vat')}>
          <Lines lines={owed} />
        </Card>
        <Card title={t('vat.forReturn')}>
          <Lines lines={forReturn} />
          <Notice>{t('vat.advice')}</Notice>
        </Card>
      </Columns>
      <OverTime title={t('vat.overTime')} series={report.series} />
    </Stack>
  );
}

export function Vat({ days }: { days: Days }): ReactNode {
  const query = trpc.operator.books.vat.useQuery(days);
  return <QueryState query={query}>{(report) => <Statement report={report} />}</QueryState>;
}
