import type { NoteSummary, WaybillStatus, WaybillView } from '@tunlo/contracts/cart/papers';
import type { Page as PageOf } from '@tunlo/contracts/page';
import { sumOf } from '@tunlo/units/money';
import { FileText } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Badge, type Tone } from '../../../components/badge.tsx';
import { Card } from '../../../components/card.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { LinkList, type LinkRow } from '../../../components/link-list.tsx';
import { LoadMore } from '../../../components/load-more.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { LOADS_PATH, notePath, waybillPath } from '../../../lib/paths.ts';
import { useUser } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';

export const NOTES_PATH = `${LOADS_PATH}?view=notes`;

const tones: Record<WaybillStatus, Tone> = {
  onItsWay: 'waiting',
  partReceived: 'waiting',
  received: 'good',
  voided: 'bad',
};

const paging = { getNextPageParam: (page: PageOf<unknown>): string | null => page.nextCursor };

interface PapersProps<Item> {
  query: ComponentProps<typeof LoadMore>['query'] &
    ComponentProps<typeof QueryState<{ pages: PageOf<Item>[] }>>['query'];
  rowOf: (item: Item) => LinkRow;
  emptyAdvice: string;
}

function Papers<Item>({ query, rowOf, emptyAdvice }: PapersProps<Item>): ReactNode {
  const { t } = useTranslation('loads');
  return (
    <QueryState query={query}>
      {({ pages }) =>
        pages[0]?.items.length ? (
          <Card>
            <LinkList rows={pages.flatMap(({ items }) => items.map(rowOf))} />
            <LoadMore query={query} />
          </Card>
        ) : (
          <EmptyState icon={FileText} title={t('empty')}>
            {emptyAdvice}
          </EmptyState>
        )
      }
    </QueryState>
  );
}

function Waybills(): ReactNode {
  const { t } = useTranslation('loads');
  const query = trpc.loads.waybills.useInfiniteQuery({}, paging);
  const rowOf = ({ number, issuedAt, weightGrams, status }: WaybillView): LinkRow => ({
    to: waybillPath(number),
    title: number,
    detail: t('row', { at: issuedAt, weightGrams }),
    end: <Badge tone={tones[status]}>{t(`status.${status}`)}</Badge>,
  });
  return <Papers query={query} rowOf={rowOf} emptyAdvice={t('waybill.emptyAdvice')} />;
}

function Notes(): ReactNode {
  const { t } = useTranslation('loads');
  const { staff } = useUser();
  const query = trpc.loads.notes.useInfiniteQuery({}, paging);

  function rowOf({ load, agentName }: NoteSummary): LinkRow {
    const { id, receivedAt, materials, shortfallKobo, corrections } = load;
    const detail = t('row', {
      at: receivedAt,
      weightGrams: sumOf(materials, ({ receivedGrams }) => receivedGrams),
    });
    const isShort = shortfallKobo > 0;
    return {
      to: notePath(id),
      title: (staff && agentName) || t('note.loadOf', { at: receivedAt }),
      detail: corrections ? `${detail}, ${t('note.corrected')}` : detail,
      end: (
        <Badge tone={isShort ? 'bad' : 'good'}>
          {isShort ? t('note.shortBy', { shortfallKobo }) : t('status.received')}
        </Badge>
      ),
    };
  }

  return <Papers query={query} rowOf={rowOf} emptyAdvice={t('note.emptyAdvice')} />;
}

/** An agent's waybills and notes. Staff issue no waybills, and have the notes alone. */
export function LoadsScreen(): ReactNode {
  const { t } = useTranslation('loads');
  const { staff } = useUser();
  const [params, setParams] = useSearchParams();
  const view = params.get('view') === 'notes' ? 'notes' : 'waybills';
  if (staff) {
    return (
      <Page title={t('notes')} narrow>
        <Notes />
      </Page>
    );
  }
  const tabs = (['waybills', 'notes'] as const).map((id) => ({ id, label: t(id) }));
  return (
    <Page title={t('title')} narrow>
      <Tabs
        label={t('title')}
        tabs={tabs}
        value={view}
        onChange={(id) => setParams({ view: id }, { replace: true })}
      >
        {view === 'notes' ? <Notes /> : <Waybills />}
      </Tabs>
    </Page>
  );
}
