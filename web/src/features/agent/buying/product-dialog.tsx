import { plainKg } from '@tunlo/units/weight';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { KgField } from '../../../components/kg-field.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { Spinner } from '../../../components/spinner.tsx';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { useProductsIn } from '../../../lib/use-prices.ts';
import { useName } from '../../../lib/use-words.ts';
import { ReasonField, useStoredReason } from './fields.tsx';
import { type ProductFormValues, productForm } from './forms.ts';

interface ProductDialogProps {
  kind: 'add' | 'regrade';
  title: string;
  /** Products that cannot be chosen. */
  priceState: string | undefined;
  exceptIds: string[];
  grams?: number;
  onSubmit: (values: ProductFormValues) => Promise<unknown>;
  onClose: () => void;
}

/** A product, its weight and a reason: to add a line, or to regrade one. */
export function ProductDialog({
  kind,
  title,
  priceState,
  exceptIds,
  grams,
  onSubmit,
  onClose,
}: ProductDialogProps): ReactNode {
  const { t } = useTranslation('buying');
  const nameOf = useName();
  const catalogue = useProductsIn(priceState);
  const defaultValues = { productId: '', weightGrams: grams ? plainKg(grams) : '', reason: '' };
  const stored = useStoredReason(kind);
  const form = useContractForm(productForm, {
    defaultValues,
    onSubmit: (values) => onSubmit({ ...values, reason: stored(values.reason) }),
  });
  return (
    <FormDialog title={title} submitLabel={t(`${kind}.confirm`)} form={form} onClose={onClose}>
      <QueryState query={catalogue} loading={<Spinner />}>
        {(products) => (
          <SelectField
            label={t(`${kind}.product`)}
            placeholder={t('product.choose')}
            options={products
              .filter(({ id }) => !exceptIds.includes(id))
              .map(({ id, names, koboPerKg }) => ({
                value: id,
                label: t('product.option', { name: nameOf(names), koboPerKg }),
              }))
              .sort((a, b) => a.label.localeCompare(b.label))}
            {...form.field('productId')}
          />
        )}
      </QueryState>
      <KgField label={t('product.weight')} {...form.field('weightGrams')} />
      <ReasonField
        kind={kind}
        onSuggest={(reason) => form.setValue('reason', reason, { shouldValidate: true })}
        {...form.field('reason')}
      />
    </FormDialog>
  );
}
