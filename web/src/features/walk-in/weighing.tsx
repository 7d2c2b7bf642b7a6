import { isLanguage, languageNames, languages } from '@tunlo/contracts/languages';
import { sumOf } from '@tunlo/units/money';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod';
import { Button } from '../../components/button.tsx';
import { Card } from '../../components/card.tsx';
import { Checkbox } from '../../components/choice.tsx';
import { Total } from '../../components/figures.tsx';
import { Columns } from '../../components/layout.tsx';
import { Notice } from '../../components/notice.tsx';
import { QueryState } from '../../components/query-state.tsx';
import { SelectField } from '../../components/select-field.tsx';
import { PhoneField } from '../../components/text-field.tsx';
import { walkInPath } from '../../lib/paths.ts';
import { trpc } from '../../lib/trpc.ts';
import { useCommandId } from '../../lib/use-command-id.ts';
import { type ContractForm, useContractForm } from '../../lib/use-contract-form.ts';
import { Goods, type Weights, weighedLines } from './goods.tsx';
import { useShowBin } from './use-show-bin.ts';

/** The server reads the phone number, which spares this screen the download of a phone parser. */
const sellerForm = z.object({ phone: z.string(), noPhone: z.boolean(), language: z.enum(languages) });
type Seller = z.output<typeof sellerForm>;

const languageOptions = languages.map((value) => ({ value, label: languageNames[value] }));

function SellerCard({
  form,
  limitKobo,
}: {
  form: ContractForm<Seller, Seller>;
  limitKobo: number;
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
    </Card>
  );
}

export function Weighing({ limitKobo }: { limitKobo: number }): ReactNode {
  const { t, i18n } = useTranslation('walk-in');
  const navigate = useNavigate();
  const showBin = useShowBin();
  const { idFor } = useCommandId();
  const catalogue = trpc.catalogue.list.useQuery();
  const weigh = trpc.walkIn.weigh.useMutation({ onSuccess: showBin });
  const [weights, setWeights] = useState<Weights>(new Map());
  const lines = weighedLines(catalogue.data ?? [], weights);

  const form = useContractForm(sellerForm, {
    defaultValues: { phone: '', noPhone: false, language: isLanguage(i18n.language) ? i18n.language : 'en' },
    async onSubmit({ phone, noPhone, language }: Seller): Promise<void> {
      const weighed = lines.map(({ product, weightGrams }) => ({ productId: product.id, weightGrams }));
      const weighing = { phone: noPhone ? null : phone, language, weighed };
      const bin = await weigh.mutateAsync({ ...weighing, commandId: idFor(weighing) });
      await navigate(walkInPath(bin.id), { replace: true });
    },
  });

  const next = (
    <Button variant="money" busy={form.busy} onClick={() => form.submit()}>
      {t(form.watch('noPhone') ? 'continue' : 'send')}
    </Button>
  );
  return (
    <>
      <SellerCard form={form} limitKobo={limitKobo} />
      <QueryState query={catalogue}>
        {(products) => <Goods products={products} weights={weights} onChange={setWeights} />}
      </QueryState>
      {form.problem && <Notice tone="bad">{form.problem}</Notice>}
      {lines.length > 0 && (
        <Total
          label={t('total')}
          kobo={sumOf(lines, (line) => line.amountKobo)}
          grams={sumOf(lines, (line) => line.weightGrams)}
          action={next}
        />
      )}
    </>
  );
}
