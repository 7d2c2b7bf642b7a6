import type { DueView } from '@tunlo/contracts/settlement/dues';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../../../components/data-table.tsx';
import { Money } from '../../../components/figures.tsx';
import { usePhrase } from '../../../lib/use-words.ts';
import { Noted } from '../parts/cells.tsx';
import { DueActions } from './due-actions.tsx';

export function useDueNotes(): (due: DueView) => string[] {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  return ({ paidAt, account, reason, retryAt, withholding }) =>
    [
      paidAt && t('dues.paidAt', { paidAt }),
      account && t('accountEnding', { replace: account }),
      reason && t('dues.told', { reason: say(reason) }),
      retryAt && t('dues.retryAt', { retryAt }),
      withholding && say(withholding),
    ].flatMap((note) => note || []);
}

/** A due's story under the given heading, then `between`, its amount and what can be done with it. */
export function useDueColumns<Row extends DueView>(
  heading: (due: Row) => ReactNode,
  between: Column<Row>,
): Column<Row>[] {
  const { t } = useTranslation('operator');
  const notesOf = useDueNotes();
  return [
    {
      header: t('dues.for'),
      kind: 'title',
      cell: (due) => (
        <Noted notes={[!due.paidAt && t('dues.since', { since: due.since }), ...notesOf(due)]}>
          {heading(due)}
        </Noted>
      ),
    },
    between,
    { header: t('columns.amount'), kind: 'figure', cell: (due) => <Money kobo={due.amountKobo} /> },
    { header: t('columns.actions'), kind: 'action', cell: (due) => <DueActions {...due} /> },
  ];
}
