import type { Round, Rounds, Stop } from '@tunlo/contracts/cart/collection';
import { Scale, Settings, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Total, Weight } from '../../../components/figures.tsx';
import { Row, Stack } from '../../../components/layout.tsx';
import { LinkList } from '../../../components/link-list.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { Unbroken } from '../../../components/unbroken.tsx';
import { acceptedLines } from '../../../lib/lines.ts';
import { ROUND_PATH, validatePath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useAddress } from '../../../lib/use-address.ts';
import { useOnline } from '../../../lib/use-browser-state.ts';
import { useToday } from '../../../lib/use-today.ts';
import { useName } from '../../../lib/use-words.ts';
import { Address, CallLink, MapLink, MissedVisits, StatusBadge } from './parts.tsx';
import { useSlotWords } from './use-slot-words.ts';

function Unsettled({ stops }: { stops: Stop[] }): ReactNode {
  const { t } = useTranslation('collections');
  const words = useSlotWords();
  if (stops.length === 0) return null;
  const rows = stops.map(({ id, seller, weightGrams, collection }) => ({
    to: validatePath(id),
    title: seller.name ?? collection.lga,
    end: <StatusBadge status={collection.status} />,
    detail: (
      <>
        <Weight grams={weightGrams} /> · {collection.lga} ·{' '}
        <Unbroken word={words.half(collection)}>{words.slot(collection)}</Unbroken>
      </>
    ),
  }));
  return (
    <Card title={t('round.unsettled')}>
      <LinkList rows={rows} />
    </Card>
  );
}

function StopCard({ stop, place }: { stop: Stop; place: number }): ReactNode {
  const { t } = useTranslation('collections');
  const words = useSlotWords();
  const nameOf = useName();
  const online = useOnline();
  const { collection, seller } = stop;
  return (
    <Card
      title={`${place}. ${seller.name ?? collection.lga}`}
      actions={<Badge>{words.half(collection)}</Badge>}
    >
      <Stack gap="sm">
        <Address {...collection} />
        {!collection.location && <p className="muted">{t('round.noPin')}</p>}
        <Row spread>
          <Weight grams={stop.weightGrams} size="lg" />
          <Money kobo={stop.totalKobo} size="lg" />
        </Row>
        <p className="muted">
          {acceptedLines(stop)
            .map(({ names }) => nameOf(names))
            .join(', ')}
        </p>
        <MissedVisits count={collection.sellerMissed} />
      </Stack>
      <Row gap="sm">
        <MapLink {...collection} />
        <CallLink {...seller} />
        {online && (
          <ButtonLink to={validatePath(stop.id)} icon={Scale}>
            {t('round.open')}
          </ButtonLink>
        )}
      </Row>
    </Card>
  );
}

function OneDay({ stops, weightGrams, totalKobo }: Round): ReactNode {
  const { t } = useTranslation('collections');
  return (
    <>
      <Total label={t('round.expected')} kobo={totalKobo} grams={weightGrams}>
        <p>{t('round.cash')}</p>
      </Total>
      {stops.map((stop, index) => (
        <StopCard key={stop.id} stop={stop} place={index + 1} />
      ))}
    </>
  );
}

function Days({ days }: Pick<Rounds, 'days'>): ReactNode {
  const { t } = useTranslation('collections');
  const words = useSlotWords();
  const today = useToday();
  const [params, change] = useAddress();
  const round =
    days.find(({ date }) => date === params.get('date')) ??
    days.find(({ date }) => date >= today) ??
    days.at(-1);
  if (!round) {
    return (
      <EmptyState icon={Truck} title={t('round.none')}>
        {t('round.noneAdvice')}
      </EmptyState>
    );
  }
  return (
    <>
      <SelectField
        label={t('day')}
        options={days.map(({ date, stops }) => ({
          value: date,
          label: `${words.day(date)} (${stops.length})`,
        }))}
        value={round.date}
        onChange={({ target }) => change({ date: target.value }, { replace: true })}
      />
      <OneDay {...round} />
    </>
  );
}

export function RoundScreen(): ReactNode {
  const { t } = useTranslation('collections');
  const query = trpc.collections.rounds.useQuery();
  const settings = useOnline() && (
    <ButtonLink to={`${ROUND_PATH}/terms`} variant="secondary" icon={Settings}>
      {t('terms.title')}
    </ButtonLink>
  );
  return (
    <Page
      narrow
      title={t('round.title')}
      back={{ to: '/dashboard/today', label: t('today') }}
      actions={settings}
    >
      <QueryState query={query}>
        {({ days, unsettled }) => (
          <>
            <Unsettled stops={unsettled} />
            <Days days={days} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
