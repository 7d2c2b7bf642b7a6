import { useTranslation } from 'react-i18next';
import { trpc } from '../../../lib/trpc.ts';

/** Why to become an agent. It names the default storage rate, which comes with the bin, only if every material pays that. */
export function usePitch(): string {
  const { t } = useTranslation('agents');
  const koboPerKg = trpc.bin.mine.useQuery(undefined, { refetchOnMount: false }).data?.storageKoboPerKg;
  const products = trpc.catalogue.list.useQuery(undefined, { refetchOnMount: false }).data;
  const isForAll = products?.every(({ storageKoboPerKg = koboPerKg }) => storageKoboPerKg === koboPerKg);
  return koboPerKg && isForAll ? t('banner.pitchWithRate', { koboPerKg }) : t('banner.pitch');
}
