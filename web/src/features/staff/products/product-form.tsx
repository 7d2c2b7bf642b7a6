import { categories } from '@tunlo/contracts/catalogue/categories';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { translatedLanguages } from '@tunlo/contracts/languages';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Form } from '../../../components/form.tsx';
import { Columns } from '../../../components/layout.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { TextArea, TextField } from '../../../components/text-field.tsx';
import { shrinkPhoto } from '../../../lib/shrink-photo.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';
import { FileField, NairaField } from '../parts/fields.tsx';
import { OwnRateFields } from './own-rate-fields.tsx';
import { type ProductValues, productForm, typedProduct } from './product-fields.ts';

interface ProductFormProps {
  product?: Product;
  onSubmit: (values: ProductValues) => Promise<unknown>;
}

export function ProductForm({ product, onSubmit }: ProductFormProps): ReactNode {
  const { t } = useTranslation('operator');
  // An abandoned edit of a product would read as saved.
  const keepAs = product ? undefined : 'product';
  const form = useKeptForm(productForm, { keepAs, defaultValues: typedProduct(product), onSubmit });
  const upload = trpc.operator.products.uploadImage.useMutation({
    onSuccess: ({ image }) => form.setValue('image', image),
  });
  const image = form.watch('image');
  const save = (
    <Button type="submit" size="lg" busy={form.busy || upload.isPending}>
      {t(product ? 'products.save' : 'products.add')}
    </Button>
  );
  return (
    <Form form={form} actions={save}>
      <Card>
        <TextField label={t('products.names.en')} autoComplete="off" {...form.field('names.en')} />
        <Columns>
          <NairaField label={t('products.price')} {...form.field('koboPerKg')} />
          <SelectField
            label={t('products.category')}
            placeholder={t('choose')}
            options={categories.map((value) => ({ value, label: t(`products.categories.${value}`) }))}
            {...form.field('category')}
          />
        </Columns>
        {image && <img src={image} alt={t('products.photoShown')} width={160} height={120} />}
        <FileField
          label={t('products.photo')}
          hint={t('products.photoHint')}
          accept="image/*,.heic,.heif"
          prepare={shrinkPhoto}
          onRead={(file) => upload.mutateAsync({ file })}
        />
      </Card>
      <OwnRateFields form={form} />
      <Card title={t('products.forSellers')}>
        <TextArea label={t('products.description')} {...form.field('description')} />
        <TextArea
          label={t('products.exemptions')}
          hint={t('products.exemptionsHint')}
          {...form.field('exemptions')}
        />
        <TextField
          label={t('products.searchWords')}
          hint={t('products.searchWordsHint')}
          autoComplete="off"
          {...form.field('searchWords')}
        />
        <TextField
          label={t('products.countPerKg')}
          hint={t('products.countPerKgHint')}
          inputMode="numeric"
          autoComplete="off"
          {...form.field('countPerKg')}
        />
      </Card>
      <Card title={t('products.translations')}>
        <p className="muted">{t('products.translationsHint')}</p>
        {translatedLanguages.map((code) => {
          const language = t(`products.languages.${code}`);
          return (
            <Fragment key={code}>
              <TextField
                label={t(`products.names.${code}`)}
                autoComplete="off"
                {...form.field(`names.${code}`)}
              />
              <Columns>
                <TextArea
                  label={t('products.descriptionIn', { language })}
                  {...form.field(`translations.${code}.description`)}
                />
                <TextArea
                  label={t('products.exemptionsIn', { language })}
                  {...form.field(`translations.${code}.exemptions`)}
                />
              </Columns>
            </Fragment>
          );
        })}
      </Card>
    </Form>
  );
}
