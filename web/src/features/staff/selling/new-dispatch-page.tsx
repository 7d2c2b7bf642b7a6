import { useQuery } from '@tanstack/react-query';
import { rolesWith } from '@tunlo/contracts/access';
import { allItems } from '@tunlo/contracts/page';
import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { GoodsToSell, Quote } from '@tunlo/contracts/settlement/selling';
import type { DispatchRequest } from '@tunlo/contracts/settlement/selling-api';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Form } from '../../../components/form.tsx';
import { KgField } from '../../../components/kg-field.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';
import { useFilter } from '../parts/address.ts';
import { NairaField } from '../parts/fields.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { useSendOnce } from '../parts/use-send-once.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';
import { AddBuyer } from './buyer-form.tsx';
import { dispatchForm } from './dispatch-fields.ts';
import { ReviewDispatch } from './review-dispatch.tsx';
import styles from './selling.module.css';

type Choice = { value: string; label: string };
type Review = { request: DispatchRequest; quote: Quote };

function useSend(): (request: DispatchRequest, onSent: () => void) => Promise<void> {
  const { t } = useTranslation('invoices');
  const utils = trpc.useUtils();
  const navigate = useNavigate();
  const sendOnce = useSendOnce('dispatch');
  const dispatchGoods = trpc.operator.selling.dispatchGoods.useMutation();
  return async (request, onSent) => {
    const outcome = await sendOnce(request, (command) => dispatchGoods.mutateAsync(command));
    onSent();
    const made = outcome.status === 'done' ? outcome.result : undefined;
    // In the form's place, so that Back does not offer the same goods again.
    await navigate(consolePath('dispatches', made?.id), { replace: true });
    showSuccess(made ? t('form.done', { number: formatInvoiceNumber(made.invoiceNumber) }) : t('waits'));
    await utils.operator.invalidate();
  };
}

function DispatchForm({ stock, buyers }: { stock: GoodsToSell; buyers: Choice[] }): ReactNode {
  const { t } = useTranslation('invoices');
  const { selling } = trpc.useUtils().client.operator;
  const [review, setReview] = useState<Review>();
  const send = useSend();
  const form = useKeptForm(dispatchForm(stock), {
    keepAs: `dispatch:${stock.depot.id}`,
    defaultValues: { buyerId: '', vehicle: '', lines: {} },
    async onSubmit(request) {
      setReview({ request, quote: await selling.quote.query(request) });
      return false;
    },
  });
  const submit = (
    <Button type="submit" busy={form.busy}>
      {t('form.review')}
    </Button>
  );
  return (
    <>
      <Form form={form} actions={submit}>
        <SelectField
          label={t('buyer')}
          placeholder={t('form.choose')}
          options={buyers}
          {...form.field('buyerId')}
        />
        <Card title={t('form.goodsAt', { depot: stock.depot.name })}>
          <p className="muted">{t('form.goodsHint')}</p>
          {stock.goods.map(({ productId, name, weightGrams, koboPerKg }) => (
            <fieldset key={productId} className={styles.line}>
              <legend>
                <strong>{name}</strong>{' '}
                <span className="muted">{t('form.inStock', { weightGrams, koboPerKg })}</span>
              </legend>
              <div className={styles.fields}>
                <KgField label={t('weight')} {...form.field(`lines.${productId}.kg`)} />
                <NairaField label={t('price')} {...form.field(`lines.${productId}.price`)} />
              </div>
            </fieldset>
          ))}
        </Card>
        <TextField
          label={t('vehicle')}
          hint={t('form.vehicleHint')}
          autoComplete="off"
          {...form.field('vehicle')}
        />
      </Form>
      {review && (
        <ReviewDispatch
          quote={review.quote}
          onConfirm={() => send(review.request, form.forget)}
          onClose={() => setReview(undefined)}
        />
      )}
    </>
  );
}

function AtDepot({ depots, buyers }: { depots: GoodsToSell[]; buyers: Choice[] }): ReactNode {
  const { t } = useTranslation('invoices');
  const mayAdd = useHasRole()(rolesWith.operator);
  const [depotId, choose] = useFilter('depot');
  // Kept once shown: if this depot's last goods leave meanwhile, the form must not turn into another depot's.
  const [first] = useState(depots[0]);
  const [shown, setShown] = useState(first);
  const wantedId = depotId || first?.depot.id;
  const stock = depots.find(({ depot }) => depot.id === wantedId) ?? shown;
  if (stock !== shown) setShown(stock);

  if (!stock) return <EmptyState title={t('form.noStock')}>{t('form.noStockAdvice')}</EmptyState>;
  if (buyers.length === 0)
    return (
      <EmptyState title={t('form.noBuyer')} action={mayAdd && <AddBuyer />}>
        {t('buyers.emptyAdvice')}
      </EmptyState>
    );
  const offered = depots.includes(stock) ? depots : [stock, ...depots];
  return (
    <>
      {offered.length > 1 && (
        <SelectField
          label={t('depot')}
          options={offered.map(({ depot }) => ({ value: depot.id, label: depot.name }))}
          value={stock.depot.id}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      <DispatchForm key={stock.depot.id} stock={stock} buyers={buyers} />
    </>
  );
}

export function NewDispatchPage(): ReactNode {
  const { t } = useTranslation('invoices');
  const { selling } = trpc.useUtils().client.operator;
  const depots = trpc.operator.selling.goods.useQuery();
  const buyers = useQuery({
    // Shaped as tRPC's own keys are, by which live updates find it.
    queryKey: [['operator', 'selling', 'everyBuyer']],
    queryFn: () => allItems((page) => selling.buyers.query(page)),
    select: (all): Choice[] => all.map(({ id, name }) => ({ value: id, label: name })),
  });
  return (
    <Page narrow title={t('list.new')} lead={t('form.lead')} back={useConsoleWords().backTo('dispatches')}>
      <QueryState query={depots}>
        {(stocked) => (
          <QueryState query={buyers}>{(all) => <AtDepot depots={stocked} buyers={all} />}</QueryState>
        )}
      </QueryState>
    </Page>
  );
}
