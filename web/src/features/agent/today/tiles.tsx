import type { Round, Rounds } from '@tunlo/contracts/cart/collection';
import { MINUTE_MS, startOfLagosDay } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Money, Weight } from '../../../components/figures.tsx';
import { ROUND_PATH, VALIDATION_HISTORY_PATH } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useToday } from '../../../lib/use-today.ts';
import { SUMMARY_PATH } from './paths.ts';
import { Tile } from './tile.tsx';
import styles from './today.module.css';

/** Settlement's figures travel apart from cart's, so that neither waits for the other. */
const apart = { trpc: { context: { apart: true } } };

/** An answer from another day is named by its date until today's comes. */
export function CashTile(): ReactNode {
  const { t } = useTranslation('today');
  const today = useToday();
  const query = trpc.buying.daySummary.useQuery(
    {},
    { refetchInterval: ({ state }) => state.data?.day !== today && MINUTE_MS },
  );
  const day = query.data?.day ?? today;
  return (
    <Tile
      label={day === today ? t('cash.title') : t('cash.on', { at: startOfLagosDay(day) })}
      to={day === today ? SUMMARY_PATH : `${SUMMARY_PATH}?day=${day}`}
      query={query}
      figure={({ cash }) => <Money kobo={cash.totalKobo} />}
    >
      {({ count, weightGrams, voided }) => (
        <>
          <p>{t('cash.bought', { count, weightGrams })}</p>
          {voided.cashKobo > 0 && <p>{t('voidedCash', { cashKobo: voided.cashKobo })}</p>}
        </>
      )}
    </Tile>
  );
}

export function OwedTile(): ReactNode {
  const { t } = useTranslation('today');
  const query = trpc.payment.myEarnings.useQuery(undefined, apart);
  return (
    <Tile
      label={t('owed.title')}
      to="/dashboard/payment"
      query={query}
      figure={({ toComeKobo }) => <Money kobo={toComeKobo} />}
    >
      {({ toComeKobo, heldKobo, awaitingReceiptKobo, chargedKobo }) => (
        <>
          {awaitingReceiptKobo > 0 && <p>{t('owed.awaitingReceipt', { awaitingReceiptKobo })}</p>}
          {heldKobo > 0 && <p>{t('owed.held', { heldKobo })}</p>}
          {chargedKobo && <p>{t('owed.charged', { chargedKobo })}</p>}
          {toComeKobo === 0 && !chargedKobo && <p>{t('owed.nothing')}</p>}
        </>
      )}
    </Tile>
  );
}

export function RoomTile(): ReactNode {
  const { t } = useTranslation('today');
  const query = trpc.payment.myLimit.useQuery(undefined, apart);
  return (
    <Tile
      label={t('room.title')}
      to="/dashboard/delivery"
      query={query}
      figure={({ roomKobo }) => <Money kobo={roomKobo} />}
    >
      {({ roomKobo, limitKobo }) =>
        limitKobo === 0 ? (
          <p>{t('room.noLimit')}</p>
        ) : (
          <>
            <meter className={styles.meter} value={roomKobo} max={limitKobo} aria-hidden />
            <p>{t(roomKobo > 0 ? 'room.of' : 'room.full', { limitKobo })}</p>
          </>
        )
      }
    </Tile>
  );
}

export function StockTile(): ReactNode {
  const { t } = useTranslation('today');
  const query = trpc.buying.purchases.useQuery({ stage: 'inStore', limit: 1 });
  return (
    <Tile
      label={t('stock.title')}
      to={VALIDATION_HISTORY_PATH}
      query={query}
      figure={({ totals }) => <Weight grams={totals.weightGrams} />}
    >
      {({ totals: { count, totalKobo } }) => (
        <p>{count > 0 ? t('stock.sales', { count, totalKobo }) : t('stock.none')}</p>
      )}
    </Tile>
  );
}

export function RoundTile(): ReactNode {
  const { t } = useTranslation('today');
  const query = trpc.collections.rounds.useQuery();
  const today = useToday();
  const todaysRound = ({ days }: Rounds): Round | undefined => days.find(({ date }) => date === today);
  return (
    <Tile
      label={t('round.title')}
      to={ROUND_PATH}
      query={query}
      figure={(rounds) => todaysRound(rounds)?.stops.length ?? 0}
    >
      {(rounds) => {
        const round = todaysRound(rounds);
        const toAnswer = rounds.unsettled.filter(({ collection }) =>
          collection.moves.includes('accepted'),
        ).length;
        return (
          <>
            {round && (
              <p>{t('round.expected', { weightGrams: round.weightGrams, totalKobo: round.totalKobo })}</p>
            )}
            {toAnswer > 0 && <p>{t('round.toAnswer', { requests: toAnswer })}</p>}
          </>
        );
      }}
    </Tile>
  );
}
