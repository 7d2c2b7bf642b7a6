import type { Product } from '@tunlo/contracts/catalogue/product';
import { parsedBy } from '@tunlo/contracts/fields';
import { worthKobo } from '@tunlo/units/money';
import type { Parsed } from '@tunlo/units/parsed';
import { checkWeight, parseWeight, plainKg } from '@tunlo/units/weight';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Money, Rate } from '../../../components/figures.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { KgField } from '../../../components/kg-field.tsx';
import { ProductPicture } from '../../../components/product-picture.tsx';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { useName } from '../../../lib/use-words.ts';

function parseOnTop(typed: string, earlierGrams: number): Parsed<number> {
  const sack = parseWeight(typed);
  return sack.ok ? checkWeight(earlierGrams + sack.value) : sack;
}

interface WeightDialogProps {
  product: Product;
  /** What has been weighed of it so far. */
  grams: number | undefined;
  /** Whether the weight typed replaces `grams`. Otherwise it is another sack, and is added. */
  changing: boolean;
  onSave: (grams: number) => void;
  onClose: () => void;
}

export function WeightDialog({
  product,
  grams = 0,
  changing,
  onSave,
  onClose,
}: WeightDialogProps): ReactNode {
  const { t } = useTranslation('walk-in');
  const name = useName()(product.names);
  const earlierGrams = changing ? 0 : grams;
  const weightForm = z.object({ weight: parsedBy((text: string) => parseOnTop(text, earlierGrams)) });
  const form = useContractForm(weightForm, {
    defaultValues: { weight: changing ? plainKg(grams) : '' },
    onSubmit: ({ weight }) => onSave(weight),
  });
  const { setFocus } = form;
  // The number pad opens with the dialog: the agent's other hand is on the scale.
  useEffect(() => setFocus('weight', { shouldSelect: true }), [setFocus]);
  const typed = parseOnTop(form.watch('weight'), earlierGrams);
  const totalGrams = typed.ok ? typed.value : earlierGrams;
  return (
    <FormDialog title={name} submitLabel={t('goods.save')} form={form} onClose={onClose}>
      <ProductPicture image={product.image}>
        <Money kobo={worthKobo(totalGrams, product.koboPerKg)} size="lg" />
        <span className="muted">
          <Rate koboPerKg={product.koboPerKg} />
        </span>
      </ProductPicture>
      <KgField
        label={t('goods.weight')}
        hint={earlierGrams > 0 && t('goods.onTop', { earlierGrams, totalGrams })}
        {...form.field('weight')}
      />
    </FormDialog>
  );
}
