import { receivedAs } from '@tunlo/contracts/cart/materials';
import { type Load, revisionOf } from '@tunlo/contracts/cart/sale';
import { parsedBy } from '@tunlo/contracts/fields';
import { parseWeight, plainKg } from '@tunlo/units/weight';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { KgField } from '../../../components/kg-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useName } from '../../../lib/use-words.ts';
import { Decision, ReasonField, withReason } from '../parts/decision.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { useWeightDoubts } from './shortfall.tsx';
import { ON_THE_SCALE } from './weighing.ts';

/** The revision is among the form's values, so that it stays the one whose weights filled the form. */
const correctionForm = withReason.extend({
  revision: z.int(),
  weights: z.array(parsedBy((typed: string) => parseWeight(typed, ON_THE_SCALE))),
});

export function CorrectLoad({ load }: { load: Load }): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const nameOf = useName();
  const doubtsOf = useWeightDoubts();
  const correct = trpc.operator.sales.correctLoad.useMutation();
  const weighedAs = (weights: number[]): Load['materials'] =>
    load.materials.map((material, index) => receivedAs(material, weights[index] ?? material.receivedGrams));
  return (
    <Decision
      words={decision('correctLoad')}
      schema={correctionForm}
      defaultValues={{
        revision: revisionOf(load),
        weights: load.materials.map(({ receivedGrams }) => plainKg(receivedGrams)),
        reason: '',
      }}
      doubtsOf={({ weights }) => doubtsOf(weighedAs(weights))}
      onDecide={({ weights, ...values }) =>
        correct.mutateAsync({ loadId: load.id, materials: weighedAs(weights), ...values })
      }
    >
      {(form) => (
        <>
          {load.materials.map(({ productId, names, soldGrams }, index) => (
            <KgField
              key={productId}
              label={t('load.receivedOf', { name: nameOf(names) })}
              hint={t('load.soldWas', { soldGrams })}
              {...form.field(`weights.${index}`)}
            />
          ))}
          <ReasonField {...form.field('reason')} />
        </>
      )}
    </Decision>
  );
}
