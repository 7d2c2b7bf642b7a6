import { Banknote } from 'lucide-react';
import { type ReactNode, type Ref, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../../../components/choice.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Row } from '../../../components/layout.tsx';
import { LoadMore } from '../../../components/load-more.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { DuesTable } from './dues-table.tsx';

export function Dues({ headingRef }: { headingRef: Ref<HTMLHeadingElement> }): ReactNode {
  const { t } = useTranslation('payment');
  const [unpaidOnly, setUnpaidOnly] = useState(false);
  const query = trpc.payment.myDues.useInfiniteQuery(
    { unpaidOnly },
    {
      getNextPageParam: (page) => page.nextCursor,
      select: ({ pages }) => pages.flatMap((page) => page.items),
    },
  );
  const none = unpaidOnly ? 'noneUnpaid' : 'none';
  return (
    <>
      <Row spread>
        <h2 ref={headingRef} tabIndex={-1}>
          {t('dues.title')}
        </h2>
        {(unpaidOnly || query.data?.length !== 0) && (
          <Checkbox
            label={t('dues.unpaidOnly')}
            checked={unpaidOnly}
            onChange={({ target }) => setUnpaidOnly(target.checked)}
          />
        )}
      </Row>
      <QueryState query={query}>
        {(dues) =>
          dues.length === 0 ? (
            <EmptyState icon={Banknote} title={t(`dues.${none}`)}>
              {t(`dues.${none}Advice`)}
            </EmptyState>
          ) : (
            <DuesTable dues={dues} />
          )
        }
      </QueryState>
      <LoadMore query={query} />
    </>
  );
}
