import { rolesWith } from '@tunlo/contracts/access';
import type { BuyerView } from '@tunlo/contracts/settlement/selling';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Facts } from '../../../components/card.tsx';
import { Columns } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useIdInPath } from '../parts/address.ts';
import { useHasRole } from '../parts/use-role.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';
import { EditBuyer } from './buyer-form.tsx';
import { DebtCard } from './debt-card.tsx';
import { InvoiceLists } from './invoice-lists.tsx';
import { Waiting } from './waiting.tsx';

function Details(buyer: BuyerView): ReactNode {
  const { t } = useTranslation('invoices', { keyPrefix: 'buyers' });
  const facts = [
    { label: t('address'), value: buyer.address },
    { label: t('taxId'), value: buyer.taxId },
    { label: t('email'), value: buyer.email },
    { label: t('phone'), value: buyer.phone && formatPhone(buyer.phone) },
    { label: t('terms'), value: buyer.termsDays },
  ];
  return (
    <Card title={t('details')} actions={useHasRole()(rolesWith.operator) && <EditBuyer {...buyer} />}>
      <Facts facts={facts} />
    </Card>
  );
}

export function BuyerPage(): ReactNode {
  const { t } = useTranslation('invoices');
  const buyerId = useIdInPath();
  const query = trpc.operator.selling.buyer.useQuery({ buyerId });
  return (
    <Page title={query.data?.name ?? t('buyer')} back={useConsoleWords().backTo('buyers')}>
      <QueryState query={query}>
        {(buyer) => (
          <>
            <Waiting about={buyerId} />
            <Columns>
              <DebtCard title={t('debt.one')} debt={buyer.debt} listedAt={consolePath('buyers', buyerId)} />
              <Details {...buyer} />
            </Columns>
            <InvoiceLists buyerId={buyerId} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
