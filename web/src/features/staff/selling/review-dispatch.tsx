import type { Quote } from '@tunlo/contracts/settlement/selling';
import { plainPercent } from '@tunlo/units/percent';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Facts } from '../../../components/card.tsx';
import { Money } from '../../../components/figures.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { Notice } from '../../../components/notice.tsx';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { Noted } from '../parts/cells.tsx';
import { useDoubts } from '../parts/doubts.tsx';

const nothingToAsk = z.object({});

interface ReviewProps {
  quote: Quote;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

/** The margin, and anything unlikely, before the goods leave. */
export function ReviewDispatch({ quote, onConfirm, onClose }: ReviewProps): ReactNode {
  const { t } = useTranslation('invoices');
  const say = usePhrase();
  const sentences = quote.doubts.map((doubt) => say(doubt));
  const doubts = useDoubts(quote, sentences);
  const form = useContractForm(nothingToAsk, {
    defaultValues: {},
    onSubmit: () => doubts.allow(sentences) && onConfirm(),
  });
  const facts = [
    { label: t('net'), value: <Money kobo={quote.netKobo} /> },
    {
      label: t('vat', { percent: plainPercent(quote.vatBasisPoints) }),
      value: <Money kobo={quote.vatKobo} />,
    },
    { label: t('total'), value: <Money kobo={quote.totalKobo} /> },
    { label: t('cost'), value: <Money kobo={quote.costKobo} /> },
    { label: t('margin'), value: <Money kobo={quote.marginKobo} size="lg" /> },
  ];
  return (
    <FormDialog
      title={t('form.confirmTitle', { buyer: quote.buyerName })}
      submitLabel={t(quote.wouldWait ? 'form.ask' : 'form.confirm')}
      form={form}
      onClose={onClose}
    >
      {quote.lines.map(({ productId, name, weightGrams, koboPerKg, netKobo, marginKobo }) => (
        <Noted key={productId} notes={[t('form.marginOf', { netKobo, marginKobo })]}>
          {t('form.lineMargin', { name, weightGrams, koboPerKg })}
        </Noted>
      ))}
      <Facts facts={facts} />
      {quote.wouldWait ? (
        <Notice tone="waiting">{t('form.wouldWait')}</Notice>
      ) : (
        <p>{t('form.confirmAdvice', { depot: quote.depotName })}</p>
      )}
      {doubts.question}
    </FormDialog>
  );
}
