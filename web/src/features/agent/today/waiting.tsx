import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Weight } from '../../../components/figures.tsx';
import { LinkList, type LinkRow } from '../../../components/link-list.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { acceptedLines } from '../../../lib/lines.ts';
import { PENDING_PATH, validatePath, walkInPath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useName } from '../../../lib/use-words.ts';

/** Few enough to leave the day's money in sight on a phone. */
const SHOWN = 3;

function nextStep({
  status,
  collection,
}: BinSummary): 'toAgree' | 'toCollect' | 'toWeigh' | 'cancelled' | 'missed' {
  if (status === 'validated') return 'toAgree';
  if (!collection) return 'toWeigh';
  return collection.status === 'cancelled' || collection.status === 'missed'
    ? collection.status
    : 'toCollect';
}

export function Waiting(): ReactNode {
  const { t } = useTranslation('today');
  const nameOf = useName();
  const query = trpc.buying.pending.useQuery({ limit: SHOWN, oldestFirst: true });

  function rowOf(bin: BinSummary): LinkRow {
    const { id, seller, walkIn, weightGrams } = bin;
    const goods = acceptedLines(bin)
      .map(({ names }) => nameOf(names))
      .join(', ');
    return {
      to: walkIn ? walkInPath(id) : validatePath(id),
      title: seller.name ?? t(walkIn ? 'waiting.walkIn' : 'waiting.seller'),
      detail: t(`waiting.${nextStep(bin)}`, { goods }),
      end: <Weight grams={weightGrams} />,
    };
  }

  const all = query.data?.count && (
    <ButtonLink to={PENDING_PATH} variant="secondary">
      {t('waiting.all', { total: query.data.count })}
    </ButtonLink>
  );
  return (
    <Card title={t('waiting.title')} actions={all}>
      <QueryState query={query} loading={<SkeletonRows count={1} />}>
        {({ items }) =>
          items.length > 0 ? (
            <LinkList rows={items.map(rowOf)} />
          ) : (
            <p className="muted">{t('waiting.none')}</p>
          )
        }
      </QueryState>
    </Card>
  );
}
