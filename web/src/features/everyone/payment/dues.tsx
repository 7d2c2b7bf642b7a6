import { Banknote } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../../../components/choice.tsx';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Total } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { receiptPath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useAddress } from '../../../lib/use-address.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { useDueColumns } from './due-columns.tsx';

export function Dues({ headingRef }: { headingRef: Ref<HTMLHeadingElement> }): ReactNode {
  const { t } = useTranslation('payment');
  const [params, change] = useAddress();
  const unpaidOnly = params.get('show') === 'unpaid';
  const filter = useDateFilter();
  const query = trpc.payment.myDues.useInfiniteQuery({ unpaidOnly, ...filter.days }, filter.paging);
  const columns = useDueColumns();
  const none = unpaidOnly ? 'noneUnpaid' : 'none';
  return (
    <>
      <Row spread>
        <h2 ref={headingRef} tabIndex={-1}>
          {t('dues.title')}
        </h2>
        {(unpaidOnly || query.data?.pages[0]?.items.length !== 0) && (
          <Checkbox
            label={t('dues.unpaidOnly')}
            checked={unpaidOnly}
            onChange={({ target }) => change({ show: target.checked ? 'unpaid' : '' })}
          />
        )}
      </Row>
      <DatedList
        filter={filter}
        query={query}
        caption={t('dues.title')}
        columns={columns}
        dateOf={(due) => due.since}
        linkOf={(due) => receiptPath(due.binId)}
        empty={
          <EmptyState icon={Banknote} title={t(`dues.${none}`)}>
            {t(`dues.${none}Advice`)}
          </EmptyState>
        }
        totals={({ totals }) =>
          totals && (
            <Total label={t('dues.total')} kobo={totals.paidKobo + totals.owedKobo}>
              {t('dues.split', totals)}
            </Total>
          )
        }
      />
    </>
  );
}
