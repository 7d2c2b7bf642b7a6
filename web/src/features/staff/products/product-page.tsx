import { statesPriced } from '@tunlo/contracts/catalogue/prices';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { formatDateTime } from '@tunlo/units/time';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Card } from '../../../components/card.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { WithAside } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { BarChart } from '../overview/charts.tsx';
import { useIdInPath } from '../parts/address.ts';
import { Confirmation } from '../parts/decision.tsx';
import { byCursor, Paged } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';
import { changesBetween, type ProductValues, productForm, ratesOf, typedProduct } from './product-fields.ts';
import { ProductForm } from './product-form.tsx';
import { usePriceCheck } from './use-price-check.ts';

/** Says that a product was saved, and goes back to the list. */
function useSaved(): (product: Product) => Promise<void> {
  const { t } = useTranslation('operator');
  const utils = trpc.useUtils();
  const navigate = useNavigate();
  return async ({ names, koboPerKg }) => {
    await utils.operator.products.invalidate();
    showSuccess(t('products.saved', { name: names.en, koboPerKg }));
    await navigate(consolePath('products'));
  };
}

function PriceHistory({ product }: { product: Product }): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const [state, setState] = useState('');
  const query = trpc.operator.products.priceHistory.useInfiniteQuery(
    { productId: product.id, state: state || undefined, limit: 10 },
    byCursor,
  );
  const own = statesPriced(product).map((value) => ({ value, label: value }));
  return (
    <Card title={t('products.history')}>
      {own.length > 0 && (
        <SelectField
          label={t('products.historyOf')}
          options={[{ value: '', label: t('products.general') }, ...own]}
          value={state}
          onChange={({ target }) => setState(target.value)}
        />
      )}
      <Paged query={query} empty={empty('prices')}>
        {(prices) => (
          <BarChart
            bars={prices.map(({ at, koboPerKg }) => ({
              key: at,
              label: formatDateTime(at),
              kobo: koboPerKg,
            }))}
          />
        )}
      </Paged>
    </Card>
  );
}

function EditProduct({ product }: { product: Product }): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const { id: productId, names, retired } = product;
  const [opened] = useState(() => productForm.parse(typedProduct(product)));
  const edit = trpc.operator.products.edit.useMutation({ onSuccess: useSaved() });
  const retire = trpc.operator.products.edit.useMutation();
  const check = usePriceCheck();
  async function save(values: ProductValues): Promise<void> {
    const changes = changesBetween(opened, values);
    const isMeant =
      (await check.change(product, changes.koboPerKg)) &&
      (await check.ownRates(names.en, ratesOf(opened), ratesOf(values)));
    if (isMeant) await edit.mutateAsync({ productId, ...changes });
  }
  const aside = (
    <>
      <PriceHistory product={product} />
      <Confirmation
        words={decision(retired ? 'restore' : 'retire', { name: names.en })}
        danger={!retired}
        onDecide={() => retire.mutateAsync({ productId, retired: !retired })}
      />
    </>
  );
  return (
    <WithAside aside={aside}>
      {retired && <Notice tone="waiting">{t('products.isRetired')}</Notice>}
      <ProductForm product={product} onSubmit={save} />
    </WithAside>
  );
}

export function ProductPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { backTo } = useConsoleWords();
  const id = useIdInPath();
  const query = trpc.operator.products.list.useQuery(undefined, { refetchOnMount: 'always' });
  // The form is filled once, so it waits for what is stored now.
  const products = query.isFetchedAfterMount ? query.data : undefined;
  const product = products?.find((candidate) => candidate.id === id);
  return (
    <Page title={product?.names.en ?? t('products.product')} back={backTo('products')}>
      <QueryState query={{ ...query, data: products }}>
        {() =>
          product ? (
            <EditProduct product={product} />
          ) : (
            <EmptyState title={t('empty.product.title')}>{t('empty.product.advice')}</EmptyState>
          )
        }
      </QueryState>
    </Page>
  );
}

export function NewProductPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { backTo } = useConsoleWords();
  const add = trpc.operator.products.add.useMutation({ onSuccess: useSaved() });
  const check = usePriceCheck();
  async function save(values: ProductValues): Promise<boolean> {
    const { names, koboPerKg, image } = values;
    const isMeant =
      (await check.addition(names.en, koboPerKg)) &&
      (await check.ownRates(names.en, undefined, ratesOf(values)));
    if (isMeant) await add.mutateAsync({ ...values, image: image || undefined });
    return isMeant;
  }
  return (
    <Page title={t('products.new')} back={backTo('products')} narrow>
      <ProductForm onSubmit={save} />
    </Page>
  );
}
