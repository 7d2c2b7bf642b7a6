import { rolesWith } from '@tunlo/contracts/access';
import { plainPercent } from '@tunlo/units/percent';
import { startOfLagosDay } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Facts } from '../../../components/card.tsx';
import { Money, Total, Weight, When } from '../../../components/figures.tsx';
import { Columns, Row, Stack } from '../../../components/layout.tsx';
import { CellLink, Open } from '../parts/cells.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { staffTracePath } from '../stock/paths.ts';
import { CancelDispatch } from './cancel-dispatch.tsx';
import { History, type NamedDispatch } from './history.tsx';
import { CreditInvoice, RecordPayment, RecordRefund } from './invoice-decisions.tsx';
import { StatusBadge } from './status-badge.tsx';

type Props = { dispatch: NamedDispatch };

function Sums({ dispatch }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const sums: [string, number][] = [
    [t('net'), dispatch.netKobo],
    [t('vat', { percent: plainPercent(dispatch.vatBasisPoints) }), dispatch.vatKobo],
    [t('total'), dispatch.totalKobo],
    [t('page.credited'), dispatch.creditedKobo],
    [t('page.paid'), dispatch.paidKobo],
    [t('page.withheld'), dispatch.withheldKobo],
    [t('page.refunded'), dispatch.refundedKobo],
  ];
  return (
    <Card title={t('page.sums')}>
      <Facts facts={sums.map(([label, kobo]) => ({ label, value: kobo > 0 && <Money kobo={kobo} /> }))} />
    </Card>
  );
}

function About({ dispatch }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const { buyer, depot, vehicle, usernames, staffId } = dispatch;
  const link = (
    <Open section="buyers" id={buyer.id}>
      {buyer.name}
    </Open>
  );
  const facts = [
    { label: t('buyer'), value: link },
    { label: t('dueOn'), value: <When at={startOfLagosDay(dispatch.dueOn)} dateOnly /> },
    { label: t('depot'), value: depot.name },
    { label: t('vehicle'), value: vehicle },
    { label: t('page.dispatchedBy'), value: usernames[staffId] },
    { label: t('weight'), value: <Weight grams={dispatch.weightGrams} /> },
    { label: t('cost'), value: !dispatch.cancellation && <Money kobo={dispatch.costKobo} /> },
    { label: t('margin'), value: <Money kobo={dispatch.marginKobo} /> },
  ];
  return (
    <Card
      title={t('page.about')}
      actions={<CellLink to={staffTracePath(dispatch.traceToken)}>{t('page.trace')}</CellLink>}
    >
      <Facts facts={facts} />
    </Card>
  );
}

/** Where an invoice's money stands, and what can be done about it. */
export function Account({ dispatch }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const hasRole = useHasRole();
  const { outstandingKobo, overpaidKobo, creditableKobo } = dispatch;
  return (
    <Stack>
      <Total label={t(overpaidKobo > 0 ? 'overpaid' : 'outstanding')} kobo={overpaidKobo || outstandingKobo}>
        <StatusBadge {...dispatch} />
      </Total>
      <Row>
        {hasRole(rolesWith.books) && outstandingKobo > 0 && <RecordPayment dispatch={dispatch} />}
        {hasRole(rolesWith.operator) && overpaidKobo > 0 && <RecordRefund dispatch={dispatch} />}
        {hasRole(rolesWith.operator) && creditableKobo > 0 && <CreditInvoice dispatch={dispatch} />}
        {hasRole(rolesWith.operator) && !dispatch.cancellation && <CancelDispatch dispatch={dispatch} />}
      </Row>
      <Columns>
        <Sums dispatch={dispatch} />
        <About dispatch={dispatch} />
      </Columns>
      <History dispatch={dispatch} />
    </Stack>
  );
}
