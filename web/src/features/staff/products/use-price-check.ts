import { isUnlikely, ownRateChanges } from '@tunlo/contracts/catalogue/own-rates';
import { isBigMove } from '@tunlo/contracts/catalogue/price-list';
import type { Rates } from '@tunlo/contracts/catalogue/prices';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { useTranslation } from 'react-i18next';
import { useConfirm } from '../../../components/confirm.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useRateWords } from './use-rate-words.ts';

/** Each answers whether to save a price, asking the operator first if it looks like a slip. */
interface PriceCheck {
  change: (product: Product, koboPerKg: number | undefined) => Promise<boolean>;
  addition: (name: string, koboPerKg: number) => Promise<boolean>;
  ownRates: (name: string, before: Rates | undefined, after: Rates) => Promise<boolean>;
}

export function usePriceCheck(): PriceCheck {
  const { t } = useTranslation('operator');
  const confirm = useConfirm();
  const sayChange = useRateWords();
  const utils = trpc.useUtils();

  function ask(name: string, koboPerKg: number, advice: string): Promise<boolean> {
    const title = t('products.bigMove.title', { name, koboPerKg });
    return confirm({ title, advice, confirmLabel: t('products.bigMove.confirm') });
  }

  return {
    async change({ names, koboPerKg: wasKoboPerKg }, koboPerKg) {
      if (koboPerKg === undefined || !isBigMove(wasKoboPerKg, koboPerKg)) return true;
      const times = Number(
        (Math.max(koboPerKg, wasKoboPerKg) / Math.min(koboPerKg, wasKoboPerKg)).toFixed(1),
      );
      const way = koboPerKg > wasKoboPerKg ? 'up' : 'down';
      return ask(names.en, koboPerKg, t(`products.bigMove.${way}`, { times, wasKoboPerKg }));
    },
    async ownRates(name, before, after) {
      const unlikely = ownRateChanges(before, after).filter(isUnlikely);
      if (unlikely.length === 0) return true;
      const advice = unlikely.map(sayChange).join(' ');
      return confirm({
        title: t('products.bigMove.ownRates', { name }),
        advice,
        confirmLabel: t('products.bigMove.confirmRates'),
      });
    },
    async addition(name, koboPerKg) {
      const products = await utils.operator.products.list.ensureData();
      const dearestKoboPerKg = Math.max(0, ...products.map((product) => product.koboPerKg));
      if (products.length === 0 || koboPerKg < dearestKoboPerKg || !isBigMove(dearestKoboPerKg, koboPerKg))
        return true;
      return ask(name, koboPerKg, t('products.bigMove.dearest', { dearestKoboPerKg }));
    },
  };
}
