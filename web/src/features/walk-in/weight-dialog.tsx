import type { Product } from '@tunlo/contracts/catalogue/product';
import { parsedBy } from '@tunlo/contracts/fields';
import { worthKobo } from '@tunlo/units/money';
import { parseWeight, plainKg } from '@tunlo/units/weight';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Money, Rate } from '../../components/figures.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { KgField } from '../../components/kg-field.tsx';
import { ProductPicture } from '../../components/product-picture.tsx';
import { useContractForm } from '../../lib/use-contract-form.ts';
import { useName } from '../../lib/use-words.ts';

const weightForm = z.object({ weight: parsedBy(parseWeight) });

interface WeightDialogProps {
  product: Product;
  grams: number | undefined;
  onSave: (grams: number) => void;
  onClose: () => void;
}

export function WeightDialog({ product, grams, onSave, onClose }: WeightDialogProps): ReactNode {
  const { t } = useTranslation('walk-in');
  const name = useName()(product.names);
  const form = useContractForm(weightForm, {
    defaultValues: { weight: grams ? plainKg(grams) : '' },
    onSubmit: ({ weight }) => onSave(weight),
  });
  const { setFocus } = form;
  // The number pad opens with the dialog: the agent's other hand is on the scale.
  useEffect(() => setFocus('weight', { shouldSelect: true }), [setFocus]);
  const typed = parseWeight(form.watch('weight'));
  return (
    <FormDialog title={name} submitLabel={t('goods.save')} form={form} onClose={onClose}>
      <ProductPicture image={product.image}>
        <Money kobo={typed.ok ? worthKobo(typed.value, product.koboPerKg) : 0} size="lg" />
        <span className="muted">
          <Rate koboPerKg={product.koboPerKg} />
        </span>
      </ProductPicture>
      <KgField label={t('goods.weight')} {...form.field('weight')} />
    </FormDialog>
  );
}
