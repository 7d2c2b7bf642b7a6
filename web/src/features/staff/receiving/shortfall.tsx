import { type Material, missingGrams } from '@tunlo/contracts/cart/materials';
import { sumOf } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { Facts } from '../../../components/card.tsx';
import { Notice } from '../../../components/notice.tsx';
import { useName } from '../../../lib/use-words.ts';
import { Noted } from '../parts/cells.tsx';
import { isUnlikely } from './weighing.ts';

export function Gap({ soldGrams, receivedGrams, shortfallKobo }: Material): ReactNode {
  const { t } = useTranslation('operator');
  const grams = Math.abs(receivedGrams - soldGrams);
  if (grams === 0) return <Badge tone="good">{t('load.whole')}</Badge>;
  if (receivedGrams > soldGrams) return <Badge tone="waiting">{t('load.over', { grams })}</Badge>;
  return <Badge tone="bad">{t('load.short', { grams, shortfallKobo })}</Badge>;
}

/** A sentence about each material whose weight is unlikely. */
export function useWeightDoubts(): (materials: Material[]) => string[] {
  const { t } = useTranslation('operator');
  const nameOf = useName();
  return (materials) =>
    materials
      .filter(isUnlikely)
      .map(({ names, soldGrams, receivedGrams }) =>
        t('doubts.weight', { name: nameOf(names), soldGrams, receivedGrams }),
      );
}

/** What was sold against what came, material by material and in all. */
export function LoadSummary({ materials }: { materials: Material[] }): ReactNode {
  const { t } = useTranslation('operator');
  const nameOf = useName();
  const grams = sumOf(materials, missingGrams);
  const shortfallKobo = sumOf(materials, (material) => material.shortfallKobo);
  const soldKobo = sumOf(materials, (material) => material.soldKobo);
  const overGrams = sumOf(materials, ({ soldGrams, receivedGrams }) =>
    Math.max(0, receivedGrams - soldGrams),
  );
  const facts = materials.map((material) => ({
    label: nameOf(material.names),
    value: (
      <Noted notes={[t('load.ofSold', { replace: material })]}>
        <Gap {...material} />
      </Noted>
    ),
  }));
  return (
    <>
      <Facts facts={facts} />
      <Notice tone={grams + overGrams > 0 ? 'waiting' : 'good'}>
        {grams > 0 && <p>{t('load.shortInAll', { grams, shortfallKobo, soldKobo })}</p>}
        {overGrams > 0 && (
          <p>{t(grams > 0 ? 'load.overToo' : 'load.overInAll', { grams: overGrams, soldKobo })}</p>
        )}
        {grams + overGrams === 0 && t('load.nothingMissing', { soldKobo })}
      </Notice>
    </>
  );
}
