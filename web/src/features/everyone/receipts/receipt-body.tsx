import type { PublicReceipt } from '@tunlo/contracts/cart/receipts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Money, Weight, When } from '../../../components/figures.tsx';
import { BusinessLines } from '../../../components/paper/business.tsx';
import {
  type Fact,
  SheetFacts,
  SheetLines,
  SheetNote,
  SheetTitle,
  SheetTotal,
  Stamp,
} from '../../../components/paper/sheet.tsx';
import { useName } from '../../../lib/use-words.ts';
import { useStatus } from './use-status.ts';

/** What the paper and the public page have in common, laid out alike so that they are easy to compare. */
export function ReceiptBody({ receipt, facts = [] }: { receipt: PublicReceipt; facts?: Fact[] }): ReactNode {
  const { t } = useTranslation('receipts');
  const nameOf = useName();
  const { label: status, notes } = useStatus(receipt);
  const lines = receipt.lines.map(({ productId, names, weightGrams, koboPerKg, amountKobo }) => ({
    key: productId,
    name: nameOf(names),
    detail: t('weighedAt', { weightGrams, koboPerKg }),
    figure: <Money kobo={amountKobo} />,
  }));
  return (
    <>
      {receipt.business && <BusinessLines business={receipt.business} />}
      <SheetTitle>{t('numbered', { number: receipt.number })}</SheetTitle>
      {receipt.status === 'voided' && <Stamp>{t('check.voided')}</Stamp>}
      <SheetFacts
        facts={[[t('date'), <When key="date" at={receipt.soldAt} />], ...facts, [t('status.label'), status]]}
      />
      <SheetLines lines={lines} />
      <SheetTotal label={t('total')}>
        <Weight grams={receipt.weightGrams} />
        <Money kobo={receipt.totalKobo} />
      </SheetTotal>
      {notes && <SheetNote>{notes}</SheetNote>}
    </>
  );
}
