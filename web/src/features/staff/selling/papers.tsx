import { formatCreditNoteNumber, formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { CreditNote, DispatchView } from '@tunlo/contracts/settlement/selling';
import { tracePath } from '@tunlo/contracts/settlement/stock';
import { formatPeriod } from '@tunlo/units/format-period';
import { formatNaira } from '@tunlo/units/money';
import { plainPercent } from '@tunlo/units/percent';
import { formatDate, formatDateTime } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Money, Weight } from '../../../components/figures.tsx';
import { Paper } from '../../../components/paper/paper.tsx';
import {
  Blanks,
  type Fact,
  Sheet,
  SheetCode,
  SheetFacts,
  SheetLines,
  SheetNote,
  SheetTitle,
  SheetTotal,
} from '../../../components/paper/sheet.tsx';
import { MailInvoice } from './invoice-decisions.tsx';

type Props = { dispatch: DispatchView };

const traceUrl = ({ traceToken }: DispatchView): string => window.location.origin + tracePath(traceToken);

/** The business and the buyer as they were when the goods left. */
function Heading({ dispatch, title, facts }: Props & { title: string; facts: Fact[] }): ReactNode {
  const { t } = useTranslation('invoices', { keyPrefix: 'paper' });
  const { business, buyer } = dispatch;
  return (
    <>
      <div>
        <SheetNote>{business.name}</SheetNote>
        <p>{business.address}</p>
      </div>
      <SheetFacts
        facts={[
          [t('registration'), business.registrationNumber],
          [t('taxId'), business.taxId],
        ]}
      />
      <SheetTitle>{title}</SheetTitle>
      <SheetFacts
        facts={[...facts, [t('to'), `${buyer.name}, ${buyer.address}`], [t('buyersTaxId'), buyer.taxId]]}
      />
    </>
  );
}

function Sums(props: Props & { label: string; netKobo: number; vatKobo: number }): ReactNode {
  const { t } = useTranslation('invoices');
  const { dispatch, label, netKobo, vatKobo } = props;
  return (
    <>
      <SheetFacts
        facts={[
          [t('net'), formatNaira(netKobo)],
          [t('vat', { percent: plainPercent(dispatch.vatBasisPoints) }), formatNaira(vatKobo)],
        ]}
      />
      <SheetTotal label={label}>
        <Money kobo={netKobo + vatKobo} />
      </SheetTotal>
    </>
  );
}

function Trace({ dispatch }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  return (
    <SheetCode url={traceUrl(dispatch)} label={t('paper.traceLabel')}>
      {t('paper.trace')}
    </SheetCode>
  );
}

/** It reads the same whenever it is printed: payments and credit notes are not on it. */
export function InvoicePaper({ dispatch }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const { buyer, netKobo, vatKobo, totalKobo, outstandingKobo } = dispatch;
  const number = formatInvoiceNumber(dispatch.invoiceNumber);
  const text = t('paper.sharedInvoice', { number, buyer: buyer.name, totalKobo, outstandingKobo });
  const facts: Fact[] = [
    [t('date'), formatDate(dispatch.at)],
    [t('dueOn'), formatPeriod(dispatch.dueOn)],
  ];
  const lines = dispatch.lines.map(({ productId, name, weightGrams, koboPerKg, netKobo }) => ({
    key: productId,
    name,
    detail: t('paper.line', { weightGrams, koboPerKg }),
    figure: <Money kobo={netKobo} />,
  }));
  return (
    <Paper message={{ text, url: traceUrl(dispatch) }} related={<MailInvoice dispatch={dispatch} />}>
      <Sheet branded={false}>
        <Heading dispatch={dispatch} title={t('paper.invoice', { number })} facts={facts} />
        <SheetLines lines={lines} />
        <Sums dispatch={dispatch} label={t('total')} netKobo={netKobo} vatKobo={vatKobo} />
        <p>{t('paper.quote', { number })}</p>
        <Trace dispatch={dispatch} />
      </Sheet>
    </Paper>
  );
}

/** It travels with the driver, so it has no prices. */
export function DeliveryNotePaper({ dispatch }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const { buyer, depot, weightGrams } = dispatch;
  const number = formatInvoiceNumber(dispatch.invoiceNumber);
  const text = t('paper.sharedNote', { number, buyer: buyer.name, weightGrams });
  const facts: Fact[] = [
    [t('date'), formatDateTime(dispatch.at)],
    [t('vehicle'), dispatch.vehicle],
    [t('paper.from'), [depot.name, depot.address].filter(Boolean).join(', ')],
  ];
  const lines = dispatch.lines.map((line) => ({
    key: line.productId,
    name: line.name,
    figure: <Weight grams={line.weightGrams} />,
  }));
  return (
    <Paper message={{ text, url: traceUrl(dispatch) }}>
      <Sheet branded={false}>
        <Heading dispatch={dispatch} title={t('paper.note', { number })} facts={facts} />
        <SheetLines lines={lines} />
        <SheetTotal label={t('total')}>
          <Weight grams={weightGrams} />
        </SheetTotal>
        <Trace dispatch={dispatch} />
        <Blanks labels={[t('paper.dispatchedBy'), t('paper.driver'), t('paper.receivedBy')]} />
      </Sheet>
    </Paper>
  );
}

export function CreditNotePaper({ dispatch, note }: Props & { note: CreditNote }): ReactNode {
  const { t } = useTranslation('invoices');
  const { netKobo, vatKobo, reason } = note;
  const [number, invoice] = [
    formatCreditNoteNumber(note.number),
    formatInvoiceNumber(dispatch.invoiceNumber),
  ];
  const text = t('paper.sharedCredit', { number, invoice, reason, totalKobo: netKobo + vatKobo });
  const facts: Fact[] = [
    [t('date'), formatDate(note.at)],
    [
      t(note.id === dispatch.cancellation?.id ? 'paper.cancels' : 'paper.corrects'),
      t('paper.dated', { number: invoice, at: dispatch.at }),
    ],
    [t('material'), dispatch.lines.find(({ productId }) => productId === note.productId)?.name],
  ];
  return (
    <Paper message={{ text }}>
      <Sheet branded={false}>
        <Heading dispatch={dispatch} title={t('paper.creditNote', { number })} facts={facts} />
        <SheetLines lines={[{ key: note.id, name: reason, figure: <Money kobo={netKobo} /> }]} />
        <Sums dispatch={dispatch} label={t('paper.credited')} netKobo={netKobo} vatKobo={vatKobo} />
      </Sheet>
    </Paper>
  );
}
