import { rolesWith } from '@tunlo/contracts/access';
import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { TracedLoad } from '@tunlo/contracts/settlement/stock';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { Card, Facts } from '../../../components/card.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { Weight } from '../../../components/figures.tsx';
import { Columns, Row, Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QrCode } from '../../../components/qr-code.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { notePath } from '../../../lib/paths.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useName } from '../../../lib/use-words.ts';
import { useIdInPath } from '../parts/address.ts';
import { CellLink, Open } from '../parts/cells.tsx';
import { byCursor, Paged } from '../parts/paged.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import styles from './stock.module.css';

function Load({ loadId, receivedAt, sales }: TracedLoad): ReactNode {
  const { t } = useTranslation('stock');
  const nameOf = useName();
  const hasRole = useHasRole();
  const title = t('trace.load', { receivedAt });
  const columns: Column<TracedLoad['sales'][number]>[] = [
    {
      header: t('trace.receipt'),
      kind: 'title',
      cell: ({ binId, number }) =>
        hasRole(rolesWith.sales) ? (
          <Open section="sales" id={binId}>
            {number}
          </Open>
        ) : (
          number
        ),
    },
    { header: t('stock.material'), cell: ({ names }) => nameOf(names) },
    { header: t('trace.place'), cell: ({ lga, state }) => `${lga}, ${state}` },
    { header: t('trace.share'), kind: 'figure', cell: ({ weightGrams }) => <Weight grams={weightGrams} /> },
  ];
  return (
    <Stack gap="sm">
      <Row spread>
        <h3>{title}</h3>
        {hasRole(['operator']) && <CellLink to={notePath(loadId)}>{t('trace.note')}</CellLink>}
      </Row>
      {sales.length > 0 ? (
        <DataTable
          caption={title}
          columns={columns}
          rows={sales}
          rowKey={(sale) => sale.binId + sale.productId}
        />
      ) : (
        <p className="muted">{t('trace.neverArrived')}</p>
      )}
    </Stack>
  );
}

function Trace({ token, trace }: { token: string; trace: Outputs['operator']['stock']['trace'] }): ReactNode {
  const { t } = useTranslation('stock');
  const nameOf = useName();
  const loads = trpc.operator.stock.tracedLoads.useInfiniteQuery({ token }, byCursor);
  const facts = trace.materials.flatMap(({ names, weightGrams, untracedGrams }) => [
    { label: nameOf(names), value: <Weight grams={weightGrams} /> },
    {
      label: t('trace.untraced', { name: nameOf(names) }),
      value: untracedGrams > 0 && <Weight grams={untracedGrams} />,
    },
  ]);
  if (trace.cancelledOn)
    return (
      <Notice tone="waiting" title={t('public.cancelledTitle')}>
        {t('public.cancelled')}
      </Notice>
    );
  return (
    <>
      <Columns>
        <Card title={t('public.methodTitle')}>
          <Facts facts={[...facts, { label: t('public.sellers'), value: trace.sellerCount }]} />
          <p className="muted">{t('public.method')}</p>
        </Card>
        <Card>
          <div className={styles.code}>
            <QrCode text={trace.url} label={t('trace.qrCode')} />
          </div>
          <p>{t('trace.shareAdvice')}</p>
          <ButtonLink variant="secondary" to={trace.url} reloadDocument>
            {t('trace.open')}
          </ButtonLink>
        </Card>
      </Columns>
      <h2>{t('trace.loads')}</h2>
      <Paged query={loads} empty={{ title: t('trace.empty'), advice: t('trace.emptyAdvice') }}>
        {(rows) => rows.map((load) => <Load key={load.loadId} {...load} />)}
      </Paged>
    </>
  );
}

export function TracePage(): ReactNode {
  const { t } = useTranslation('stock');
  const { backTo } = useConsoleWords();
  const token = useIdInPath();
  const query = trpc.operator.stock.trace.useQuery({ token });
  return (
    <Page
      title={
        query.data
          ? t('trace.title', { invoiceNumber: formatInvoiceNumber(query.data.invoiceNumber) })
          : t('trace.loads')
      }
      back={backTo('dispatches')}
    >
      <QueryState query={query}>{(trace) => <Trace token={token} trace={trace} />}</QueryState>
    </Page>
  );
}
