import type { Point } from '@tunlo/nigeria/distance';
import { useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';

const OPTIONS: PositionOptions = { enableHighAccuracy: true, timeout: 15_000, maximumAge: 60_000 };

/** Five decimals are about a metre, which is finer than any phone can tell. */
const rounded = (degrees: number): number => Number(degrees.toFixed(5));

interface Locator {
  locate: () => void;
  busy: boolean;
  /** Why the last try gave no position. */
  problem: string | undefined;
}

/** Asks the browser where the phone is. `onFound` must keep its identity if `locate` is used in an effect. */
export function usePosition(onFound: (position: Point) => void): Locator {
  const { t } = useTranslation('agents');
  const [status, setStatus] = useState<'idle' | 'busy' | 'denied' | 'failed'>('idle');

  const locate = useCallback((): void => {
    // Some data-saving browsers have no geolocation at all.
    setStatus(navigator.geolocation ? 'busy' : 'failed');
    navigator.geolocation?.getCurrentPosition(
      ({ coords }) => {
        setStatus('idle');
        onFound({ lat: rounded(coords.latitude), lng: rounded(coords.longitude) });
      },
      (error) => setStatus(error.code === error.PERMISSION_DENIED ? 'denied' : 'failed'),
      OPTIONS,
    );
  }, [onFound]);

  const problem = status === 'denied' || status === 'failed' ? t(`position.${status}`) : undefined;
  return { locate, busy: status === 'busy', problem };
}
