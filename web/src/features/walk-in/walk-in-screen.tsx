import type { BinView } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import { Page } from '../../components/page.tsx';
import { QueryState } from '../../components/query-state.tsx';
import { errorResponseOf } from '../../lib/errors.ts';
import { walkInPath } from '../../lib/paths.ts';
import { trpc } from '../../lib/trpc.ts';
import { Accepting } from './accepting.tsx';
import { Bought } from './bought.tsx';
import { Weighing } from './weighing.tsx';

/** The address names the bin, so a reload or a phone call between weighing and paying loses nothing. */
function Weighed({ binId, limitKobo }: { binId: string; limitKobo: number }): ReactNode {
  const query = trpc.buying.get.useQuery({ binId });
  const gone = errorResponseOf(query.error)?.refusal?.code === 'cart.binNotFound';
  if (gone || query.data?.walkIn === null) return <Navigate to={walkInPath()} replace />;
  return (
    <QueryState query={query}>
      {(bin: BinView) =>
        bin.sale ? <Bought bin={bin} sale={bin.sale} /> : <Accepting bin={bin} limitKobo={limitKobo} />
      }
    </QueryState>
  );
}

export function WalkInScreen(): ReactNode {
  const { t } = useTranslation('walk-in');
  const { binId } = useParams();
  const terms = trpc.walkIn.terms.useQuery();
  return (
    <Page narrow title={t('title')} lead={!binId && t('lead')}>
      <QueryState query={terms}>
        {({ noCodeLimitKobo: limitKobo }) =>
          binId ? <Weighed binId={binId} limitKobo={limitKobo} /> : <Weighing limitKobo={limitKobo} />
        }
      </QueryState>
    </Page>
  );
}
