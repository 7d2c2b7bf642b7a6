import { useTranslation } from 'react-i18next';
import { trpc } from '../../../lib/trpc.ts';

/** Why to become an agent. The storage rate is the cart's setting, and comes with the bin that the header has read. */
export function usePitch(): string {
  const { t } = useTranslation('agents');
  const koboPerKg = trpc.bin.mine.useQuery(undefined, { refetchOnMount: false }).data?.storageKoboPerKg;
  return koboPerKg ? t('banner.pitchWithRate', { koboPerKg }) : t('banner.pitch');
}
