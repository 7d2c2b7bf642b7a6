import type { LineView, MyBin } from '@tunlo/contracts/cart/views';
import { type Period, startOfPeriod } from '@tunlo/units/time';
import { Plus, ShoppingBasket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Total } from '../../../components/figures.tsx';
import { Row, Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { PeriodFilter } from '../../../components/period-filter.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { ReturnedNotice } from '../../../components/returned-notice.tsx';
import { LineProduct } from '../../../components/sale-lines.tsx';
import { SaleSteps, stepDone } from '../../../components/sale-steps.tsx';
import { ClearAll, LineWeight, NextStep, RemoveLine } from './bin-controls.tsx';
import { RepeatButton } from './repeat-button.tsx';
import { type BinControls, useBin } from './use-bin.ts';

type BinProps = { bin: MyBin; controls: BinControls };

function BinTable({ bin, controls }: BinProps): ReactNode {
  const { t } = useTranslation('bin');
  const [period, setPeriod] = useState<Period>();
  const since = period ? startOfPeriod(period, new Date().toISOString()) : '';
  const shown = bin.lines.filter((line) => line.addedAt >= since);
  const hidden = bin.lines.length - shown.length;
  const columns: Column<LineView>[] = [
    { header: t('table.product'), kind: 'title', cell: (line) => <LineProduct line={line} /> },
    { header: t('table.category'), cell: (line) => t(`category.${line.category}`) },
    { header: t('table.quantity'), cell: (line) => <LineWeight line={line} controls={controls} /> },
    { header: t('table.price'), kind: 'figure', cell: (line) => <Money kobo={line.amountKobo} /> },
    {
      header: t('table.delete'),
      kind: 'corner',
      cell: (line) => <RemoveLine line={line} controls={controls} />,
    },
  ];
  return (
    <>
      <PeriodFilter value={period} onChange={setPeriod} />
      {hidden > 0 && <Notice>{t('hiddenByPeriod', { count: hidden })}</Notice>}
      <DataTable
        caption={t('table.caption')}
        columns={columns}
        rows={shown}
        rowKey={(line) => line.productId}
      />
      <Row spread>
        <ButtonLink to="/dashboard" variant="secondary" icon={Plus}>
          {t('addMore')}
        </ButtonLink>
        <ClearAll bin={bin} controls={controls} />
      </Row>
    </>
  );
}

function Bin({ bin, controls }: BinProps): ReactNode {
  const { t } = useTranslation('bin');
  const isEmpty = bin.lines.length === 0;
  return (
    <>
      <SaleSteps done={stepDone(bin)} />
      <ReturnedNotice bin={bin} />
      {bin.submission && <Notice>{t('withAgent')}</Notice>}
      {bin.lines.some((line) => line.retired) && <Notice tone="bad">{t('retiredAdvice')}</Notice>}
      {isEmpty && (
        <EmptyState
          icon={ShoppingBasket}
          title={t('empty')}
          action={
            <Stack gap="sm">
              <ButtonLink to="/dashboard">{t('addProducts')}</ButtonLink>
              <RepeatButton />
            </Stack>
          }
        >
          {t('emptyAdvice')}
        </EmptyState>
      )}
      <Total
        label={t('totalPrice')}
        kobo={bin.totalKobo}
        grams={bin.weightGrams}
        action={<NextStep bin={bin} variant="money" />}
      >
        {bin.status === 'open' && !isEmpty && <p>{t('estimate')}</p>}
      </Total>
      {!isEmpty && <BinTable bin={bin} controls={controls} />}
    </>
  );
}

export function BinScreen(): ReactNode {
  const { t } = useTranslation('bin');
  const controls = useBin();
  return (
    <Page title={t('title')}>
      <QueryState query={controls.query} failure={t('failed.get')}>
        {(bin) => <Bin bin={bin} controls={controls} />}
      </QueryState>
    </Page>
  );
}
