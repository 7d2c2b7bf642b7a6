import { useIsMutating } from '@tanstack/react-query';
import { getMutationKey } from '@trpc/react-query';
import type { BinView, WalkInTerms } from '@tunlo/contracts/cart/views';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams, useSearchParams } from 'react-router-dom';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { errorResponseOf } from '../../../lib/errors.ts';
import { walkInPath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { Accepting } from './accepting.tsx';
import { Bought } from './bought.tsx';
import { CHANGE_PARAM } from './draft.ts';
import { LockedOut } from './locked-out.tsx';
import { Weighing } from './weighing.tsx';

type OneBinProps = { binId: string; children: (bin: BinView) => ReactNode };

/** The address names the bin, so a reload or a phone call between weighing and paying loses nothing. */
function OneBin({ binId, children }: OneBinProps): ReactNode {
  const query = trpc.buying.get.useQuery({ binId });
  // A bin that is being replaced goes before the reply names its successor.
  const forCash = useIsMutating({ mutationKey: getMutationKey(trpc.walkIn.weigh) });
  const forTransfer = useIsMutating({ mutationKey: getMutationKey(trpc.walkIn.weighForTransfer) });
  const sending = forCash + forTransfer > 0;
  const [replaced, setReplaced] = useState(false);
  if (sending && !replaced) setReplaced(true);
  // So does one that is locked out, before the reply says why.
  const selling = useIsMutating({ mutationKey: getMutationKey(trpc.walkIn.sell) }) > 0;
  const gone = !replaced && !selling && errorResponseOf(query.error)?.refusal?.code === 'cart.binNotFound';
  if (gone || query.data?.walkIn === null) return <Navigate to={walkInPath()} replace />;
  return <QueryState query={query}>{children}</QueryState>;
}

function Stage({ terms }: { terms: WalkInTerms }): ReactNode {
  const { binId } = useParams();
  const changedId = useSearchParams()[0].get(CHANGE_PARAM);

  function weighed(bin: BinView): ReactNode {
    if (bin.sale) return <Bought bin={bin} sale={bin.sale} />;
    if (bin.walkIn?.code === 'lockedOut') return <LockedOut bin={bin} />;
    return <Accepting bin={bin} terms={terms} />;
  }

  function changing(bin: BinView): ReactNode {
    if (bin.sale) return <Navigate to={walkInPath()} replace />;
    return <Weighing terms={terms} replacing={bin} />;
  }

  if (binId)
    return (
      <OneBin key={binId} binId={binId}>
        {weighed}
      </OneBin>
    );
  return changedId ? (
    <OneBin key={`${CHANGE_PARAM}:${changedId}`} binId={changedId}>
      {changing}
    </OneBin>
  ) : (
    <Weighing terms={terms} />
  );
}

export function WalkInScreen(): ReactNode {
  const { t } = useTranslation('walk-in');
  const { binId } = useParams();
  const terms = trpc.walkIn.terms.useQuery();
  return (
    <Page narrow title={t('title')} lead={!binId && t('lead')}>
      <QueryState query={terms}>{(given) => <Stage terms={given} />}</QueryState>
    </Page>
  );
}
