import { rolesWith } from '@tunlo/contracts/access';
import { formatCreditNoteNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { Instant } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { Money } from '../../../components/figures.tsx';
import type { Outputs } from '../../../lib/trpc.ts';
import { CellLink, Noted } from '../parts/cells.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { consolePath } from '../paths.ts';
import { ReversePayment, ReverseRefund } from './invoice-decisions.tsx';

export type NamedDispatch = Outputs['operator']['selling']['dispatch'];

type HistoryRow = {
  id: string;
  at: Instant;
  staffId: string;
  what: ReactNode;
  notes?: (string | false | null)[];
  amountKobo?: number;
  action?: ReactNode;
};

/** All that has been set against an invoice, oldest first. */
export function History({ dispatch }: { dispatch: NamedDispatch }): ReactNode {
  const { t } = useTranslation(['invoices', 'operator']);
  const mayReverse = useHasRole()(rolesWith.operator);
  const named = (staffId: string): string => dispatch.usernames[staffId] ?? t('operator:unnamed');

  const payments = dispatch.payments.map((payment): HistoryRow => {
    const { reference, withheldKobo, reversal } = payment;
    return {
      ...payment,
      what: t(reversal ? 'page.paymentReversed' : 'page.payment', { reference }),
      notes: [
        withheldKobo > 0 && t('page.withTax', { withheldKobo }),
        reversal && t('page.reversed', { ...reversal, username: named(reversal.staffId) }),
      ],
      action: mayReverse && !reversal && <ReversePayment dispatch={dispatch} payment={payment} />,
    };
  });
  const refunds = dispatch.refunds.map((refund): HistoryRow => {
    const { reference, reversal } = refund;
    return {
      ...refund,
      what: t(reversal ? 'page.refundReversed' : 'page.refund', { reference }),
      notes: [reversal && t('page.reversed', { ...reversal, username: named(reversal.staffId) })],
      action: mayReverse && !reversal && <ReverseRefund dispatch={dispatch} refund={refund} />,
    };
  });
  const credits = dispatch.creditNotes.map(
    (note): HistoryRow => ({
      ...note,
      what: (
        <CellLink to={`${consolePath('dispatches', dispatch.id)}/credit-notes/${note.number}`}>
          {t('paper.creditNote', { number: formatCreditNoteNumber(note.number) })}
        </CellLink>
      ),
      notes: [note.reason],
      amountKobo: note.netKobo + note.vatKobo,
    }),
  );
  const rows: HistoryRow[] = [
    ...payments,
    ...credits,
    ...refunds,
    ...dispatch.mailings.map((mailing) => ({ ...mailing, what: t('page.mailed', { to: mailing.to }) })),
  ].sort((a, b) => a.at.localeCompare(b.at));
  if (rows.length === 0) return null;

  const columns: Column<HistoryRow>[] = [
    {
      header: t('page.history'),
      kind: 'title',
      cell: ({ what, at, staffId, notes = [] }) => (
        <Noted notes={[t('page.by', { at, username: named(staffId) }), ...notes]}>{what}</Noted>
      ),
    },
    {
      header: t('page.amount'),
      kind: 'figure',
      cell: ({ amountKobo }) => amountKobo !== undefined && <Money kobo={amountKobo} />,
    },
    { header: t('page.actions'), kind: 'action', cell: ({ action }) => action },
  ];
  return <DataTable caption={t('page.history')} columns={columns} rows={rows} rowKey={({ id }) => id} />;
}
