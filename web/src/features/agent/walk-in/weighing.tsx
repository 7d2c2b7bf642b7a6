import type { BinView, WalkInAccount, WalkInTerms } from '@tunlo/contracts/cart/views';
import { isLanguage } from '@tunlo/contracts/languages';
import { sumOf } from '@tunlo/units/money';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Total } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { walkInPath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';
import { useProductsIn } from '../../../lib/use-prices.ts';
import {
  blankSeller,
  changePath,
  type Draft,
  digitsOf,
  draftName,
  draftOf,
  type Seller,
  sellerForm,
} from './draft.ts';
import { Goods, weighedLines } from './goods.tsx';
import { PaymentCard, TransferObstacle } from './payment-card.tsx';
import { SellerCard } from './seller-card.tsx';
import { useWeigh } from './use-weigh.ts';

/** With `replacing`, it starts from that bin's seller and weights, and takes its place. */
export function Weighing({ terms, replacing }: { terms: WalkInTerms; replacing?: BinView }): ReactNode {
  const { t, i18n } = useTranslation('walk-in');
  const navigate = useNavigate();
  const catalogue = useProductsIn(terms.priceState);
  const weigh = useWeigh();
  // Cash needs neither of these, so the screen does not wait for them.
  const regulars = trpc.walkIn.regulars.useQuery().data ?? [];
  const transferTerms = trpc.walkIn.transferTerms.useQuery().data;
  const language = isLanguage(i18n.language) ? i18n.language : 'en';
  const blank: Draft = { seller: blankSeller(language), weights: [] };
  const [draft, setDraft, forgetDraft] = useKeptState(
    draftName(replacing?.id),
    replacing ? draftOf(replacing) : blank,
  );
  const weights = new Map(draft.weights);
  const lines = weighedLines(catalogue.data ?? [], weights);
  const totalKobo = sumOf(lines, (line) => line.amountKobo);

  /** It follows the phone, so that one seller's account is never left beside another's number. */
  function keptFor({ phone }: Seller): WalkInAccount | null {
    const known = draft.named ? [draft.named, ...regulars] : regulars;
    return known.find((each) => digitsOf(each.phone) === digitsOf(phone))?.account ?? null;
  }

  const form = useContractForm(sellerForm, {
    defaultValues: { ...blank.seller, ...draft.seller },
    async onSubmit(given: Seller): Promise<void> {
      const weighed = lines.map(({ product, weightGrams }) => ({ productId: product.id, weightGrams }));
      const bin = await weigh(given, keptFor(given), { weighed, replacesBinId: replacing?.id });
      forgetDraft();
      // Back then leads to these weights, to change them, and not to a second sale of the same goods.
      await navigate(changePath(bin.id), { replace: true });
      await navigate(walkInPath(bin.id));
    },
  });
  const seller = form.watch();
  const keepSeller = useEffectEvent(() => setDraft((kept) => ({ ...kept, seller })));
  const isKept = JSON.stringify(seller) === JSON.stringify(draft.seller);
  useEffect(() => {
    if (!isKept) keepSeller();
  });
  const { noPhone } = seller;
  const byTransfer = !noPhone && seller.method === 'transfer';

  const next = (
    <Button variant="money" busy={form.busy} onClick={() => form.submit()}>
      {t(noPhone ? 'continue' : 'send')}
    </Button>
  );
  return (
    <>
      {draft.lockedOut && <Notice tone="bad">{t('code.lockedOut')}</Notice>}
      {replacing && <Notice>{t('change.advice')}</Notice>}
      <SellerCard form={form} regulars={regulars} terms={terms} totalKobo={totalKobo} />
      {!noPhone && (transferTerms !== null || byTransfer) && (
        <PaymentCard form={form} kept={keptFor(seller)} />
      )}
      <QueryState query={catalogue}>
        {(products) => (
          <Goods
            products={products}
            weights={weights}
            onChange={(changed) => setDraft((kept) => ({ ...kept, weights: [...changed] }))}
          />
        )}
      </QueryState>
      {form.problem ? (
        <Notice tone="bad">{form.problem}</Notice>
      ) : (
        byTransfer && transferTerms && <TransferObstacle terms={transferTerms} totalKobo={totalKobo} />
      )}
      {lines.length > 0 && (
        <Total
          label={t(byTransfer ? 'pay.total' : 'total')}
          kobo={totalKobo}
          grams={sumOf(lines, (line) => line.weightGrams)}
          action={next}
        />
      )}
    </>
  );
}
