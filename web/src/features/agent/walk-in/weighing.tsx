import type { BinView, WalkInTerms } from '@tunlo/contracts/cart/views';
import { isLanguage, languageNames, languages } from '@tunlo/contracts/languages';
import { sumOf } from '@tunlo/units/money';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Checkbox } from '../../../components/choice.tsx';
import { Total } from '../../../components/figures.tsx';
import { Columns } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { PhoneField } from '../../../components/text-field.tsx';
import { walkInPath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useCommandId } from '../../../lib/use-command-id.ts';
import { type ContractForm, useContractForm } from '../../../lib/use-contract-form.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';
import { Allowance } from './allowance.tsx';
import { changePath, type Draft, draftName, draftOf, type Seller } from './draft.ts';
import { Goods, weighedLines } from './goods.tsx';
import { useShowBin } from './use-show-bin.ts';

/** The server reads the phone number, which spares this screen the download of a phone parser. */
const sellerForm = z.object({ phone: z.string(), noPhone: z.boolean(), language: z.enum(languages) });

const languageOptions = languages.map((value) => ({ value, label: languageNames[value] }));

function SellerCard({
  form,
  terms: { noCodeLimitKobo: limitKobo, allowance },
  totalKobo,
}: {
  form: ContractForm<Seller, Seller>;
  terms: WalkInTerms;
  totalKobo: number;
}): ReactNode {
  const { t } = useTranslation('walk-in');
  const noPhone = form.watch('noPhone');
  return (
    <Card title={t('seller.title')}>
      {!noPhone && (
        <Columns>
          <PhoneField
            label={t('seller.phone')}
            hint={t('seller.phoneHint')}
            autoComplete="off"
            {...form.field('phone')}
          />
          <SelectField label={t('seller.language')} options={languageOptions} {...form.field('language')} />
        </Columns>
      )}
      <Checkbox
        label={t('seller.noPhone')}
        hint={noPhone && t('seller.noPhoneHint', { limitKobo })}
        {...form.field('noPhone')}
      />
      {noPhone && <Allowance allowance={allowance} totalKobo={totalKobo} />}
    </Card>
  );
}

/** With `replacing`, it starts from that bin's seller and weights, and takes its place. */
export function Weighing({ terms, replacing }: { terms: WalkInTerms; replacing?: BinView }): ReactNode {
  const { t, i18n } = useTranslation('walk-in');
  const navigate = useNavigate();
  const showBin = useShowBin();
  const { idFor } = useCommandId();
  const catalogue = trpc.catalogue.list.useQuery();
  const weigh = trpc.walkIn.weigh.useMutation({ onSuccess: showBin });
  const language = isLanguage(i18n.language) ? i18n.language : 'en';
  const blank: Draft = { seller: { phone: '', noPhone: false, language }, weights: [] };
  const [draft, setDraft, forgetDraft] = useKeptState(
    draftName(replacing?.id),
    replacing ? draftOf(replacing) : blank,
  );
  const weights = new Map(draft.weights);
  const lines = weighedLines(catalogue.data ?? [], weights);
  const totalKobo = sumOf(lines, (line) => line.amountKobo);

  const form = useContractForm(sellerForm, {
    defaultValues: draft.seller,
    async onSubmit({ phone, noPhone, language }: Seller): Promise<void> {
      const weighed = lines.map(({ product, weightGrams }) => ({ productId: product.id, weightGrams }));
      const weighing = { phone: noPhone ? null : phone, language, weighed, replacesBinId: replacing?.id };
      const bin = await weigh.mutateAsync({ ...weighing, commandId: idFor(weighing) });
      forgetDraft();
      // Back then leads to these weights, to change them, and not to a second sale of the same goods.
      await navigate(changePath(bin.id), { replace: true });
      await navigate(walkInPath(bin.id));
    },
  });
  const { phone, noPhone, language: smsLanguage } = form.watch();
  const keepSeller = useEffectEvent((seller: Seller): void => {
    if (JSON.stringify(seller) !== JSON.stringify(draft.seller)) setDraft((kept) => ({ ...kept, seller }));
  });
  useEffect(() => keepSeller({ phone, noPhone, language: smsLanguage }), [phone, noPhone, smsLanguage]);

  const next = (
    <Button variant="money" busy={form.busy} onClick={() => form.submit()}>
      {t(noPhone ? 'continue' : 'send')}
    </Button>
  );
  return (
    <>
      {draft.lockedOut && <Notice tone="bad">{t('code.lockedOut')}</Notice>}
      {replacing && <Notice>{t('change.advice')}</Notice>}
      <SellerCard form={form} terms={terms} totalKobo={totalKobo} />
      <QueryState query={catalogue}>
        {(products) => (
          <Goods
            products={products}
            weights={weights}
            onChange={(changed) => setDraft((kept) => ({ ...kept, weights: [...changed] }))}
          />
        )}
      </QueryState>
      {form.problem && <Notice tone="bad">{form.problem}</Notice>}
      {lines.length > 0 && (
        <Total
          label={t('total')}
          kobo={totalKobo}
          grams={sumOf(lines, (line) => line.weightGrams)}
          action={next}
        />
      )}
    </>
  );
}
