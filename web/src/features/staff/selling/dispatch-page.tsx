import { formatCreditNoteNumber, formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useIdInPath, useView } from '../parts/address.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';
import { Account } from './account.tsx';
import type { NamedDispatch } from './history.tsx';
import { CreditNotePaper, DeliveryNotePaper, InvoicePaper } from './papers.tsx';
import { Waiting } from './waiting.tsx';

const views = ['account', 'invoice', 'note'] as const;
const panels = { account: Account, invoice: InvoicePaper, note: DeliveryNotePaper };

function Cancelled({ cancellation, usernames, depot }: NamedDispatch): ReactNode {
  const { t } = useTranslation(['invoices', 'operator']);
  if (!cancellation) return null;
  const { at, staffId, reason } = cancellation;
  return (
    <Notice
      tone="waiting"
      title={t('page.cancelled', { at, username: usernames[staffId] ?? t('operator:unnamed') })}
    >
      {t('page.cancelledAdvice', { depot: depot.name, reason })}
    </Notice>
  );
}

export function DispatchPage(): ReactNode {
  const { t } = useTranslation('invoices');
  const dispatchId = useIdInPath();
  const [view, setView] = useView(views);
  const query = trpc.operator.selling.dispatch.useQuery({ dispatchId });
  const { data } = query;
  const tabs = views.map((id) => ({ id, label: t(`page.views.${id}`) }));
  const Panel = panels[view];
  return (
    <Page
      title={data ? formatInvoiceNumber(data.invoiceNumber) : t('invoice')}
      lead={data && t('page.lead', { buyer: data.buyer.name, at: data.at })}
      back={useConsoleWords().backTo('dispatches')}
    >
      <Waiting about={dispatchId} />
      {data && <Cancelled {...data} />}
      <QueryState query={query}>
        {(dispatch) => (
          <Tabs label={t('invoice')} tabs={tabs} value={view} onChange={setView}>
            <Panel dispatch={dispatch} />
          </Tabs>
        )}
      </QueryState>
    </Page>
  );
}

export function CreditNotePage(): ReactNode {
  const { t } = useTranslation('invoices');
  const dispatchId = useIdInPath();
  const number = Number(useParams().number);
  const query = trpc.operator.selling.dispatch.useQuery({ dispatchId });
  return (
    <Page
      title={formatCreditNoteNumber(number)}
      back={{ to: consolePath('dispatches', dispatchId), label: t('invoice') }}
    >
      <QueryState query={query}>
        {(dispatch) => {
          const note = dispatch.creditNotes.find((one) => one.number === number);
          return note ? (
            <CreditNotePaper dispatch={dispatch} note={note} />
          ) : (
            <EmptyState title={t('paper.noCreditNote')} />
          );
        }}
      </QueryState>
    </Page>
  );
}
