import { HOUR_MS } from '@tunlo/units/time';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../components/notice.tsx';
import { isOutage } from '../../../lib/errors.ts';
import { useOutbox } from '../../../lib/offline/use-my-bin.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useOnline } from '../../../lib/use-browser-state.ts';
import { useDelayedFlag } from '../../../lib/use-delayed-flag.ts';

const SLOW_MS = 5000;

/** A phone whose data has run out still calls itself online, so failed and slow calls count as no signal. */
export function SignalNotice(): ReactNode {
  const { t } = useTranslation('shell');
  const online = useOnline();
  const { waiting } = useOutbox();
  const prices = trpc.catalogue.list.useQuery(undefined, { enabled: false });
  const bin = trpc.bin.mine.useQuery(undefined, { enabled: false });
  const showsOldPrices = prices.isFetching && prices.data && Date.now() - prices.dataUpdatedAt > HOUR_MS;
  const slow = useDelayedFlag(Boolean(showsOldPrices) || waiting.length > 0, SLOW_MS);
  if (online && !slow && !isOutage(bin.error) && !isOutage(prices.error)) return null;
  return (
    <Notice tone="waiting" icon={WifiOff} title={t(online ? 'signal.weak' : 'signal.none')}>
      {prices.data && <p>{t('signal.prices', { at: new Date(prices.dataUpdatedAt).toISOString() })}</p>}
      {waiting.length > 0 && <p>{t('signal.waiting', { count: waiting.length })}</p>}
    </Notice>
  );
}
