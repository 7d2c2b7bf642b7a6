import { day, parsedBy } from '@tunlo/contracts/fields';
import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { BuyerPayment, DispatchView, Refund } from '@tunlo/contracts/settlement/selling';
import { bankReference, referenceKey } from '@tunlo/contracts/settlement/selling-forms';
import { parseMoney } from '@tunlo/units/money';
import { type Instant, lagosDay } from '@tunlo/units/time';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useToday } from '../../../lib/use-today.ts';
import { Confirmation, Decision, ReasonedDecision, ReasonField, withReason } from '../parts/decision.tsx';
import { NairaField } from '../parts/fields.tsx';
import { nairaOr } from '../parts/money-fields.ts';
import { useSendOnce } from '../parts/use-send-once.ts';
import { useSellingWords } from './use-words.ts';

type Props = { dispatch: DispatchView };

const unlessEmpty = z.string().transform((typed) => typed || undefined);
const paidOn = unlessEmpty.pipe(day.optional());
const paymentForm = z.object({
  amountKobo: nairaOr(0),
  withheldKobo: nairaOr(0),
  reference: bankReference,
  paidOn,
});
const creditForm = withReason.extend({ netKobo: parsedBy(parseMoney), productId: unlessEmpty });
const refundForm = z.object({ amountKobo: parsedBy(parseMoney), reference: bankReference, paidOn });

/** One transfer may pay two invoices, and two may be for one sum, but either is more often a slip. */
function usePaymentDoubts(
  dispatch: DispatchView,
): (typed: z.output<typeof paymentForm>) => Promise<string[]> {
  const { t } = useTranslation('invoices');
  const { selling } = trpc.useUtils().client.operator;
  return async ({ amountKobo, reference }) => {
    const { items } = await selling.find.query({ search: reference });
    const others = items.filter(
      ({ id, payments }) =>
        id !== dispatch.id &&
        payments.some((payment) => referenceKey(payment.reference) === referenceKey(reference)),
    );
    const twins = dispatch.payments.filter(
      (payment) =>
        !payment.reversal &&
        payment.amountKobo === amountKobo &&
        referenceKey(payment.reference) !== referenceKey(reference),
    );
    return [
      ...others.map(({ invoiceNumber, buyer }) =>
        t('doubts.reference', { reference, number: formatInvoiceNumber(invoiceNumber), buyer: buyer.name }),
      ),
      ...twins.slice(-1).map((twin) => t('doubts.sameAmount', { amountKobo, reference: twin.reference })),
    ];
  };
}

/** From the invoice's day to today. */
function PaidOnField({
  since,
  ...field
}: Omit<ComponentProps<typeof TextField>, 'label'> & { since: Instant }): ReactNode {
  const { t } = useTranslation('invoices');
  const today = useToday();
  return (
    <TextField
      type="date"
      min={lagosDay(since)}
      max={today}
      label={t('fields.paidOn')}
      hint={t('fields.paidOnHint')}
      {...field}
    />
  );
}

export function RecordPayment({ dispatch }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const { id: dispatchId, outstandingKobo, withholdableKobo, at } = dispatch;
  const record = trpc.operator.selling.recordPayment.useMutation();
  const sendOnce = useSendOnce('payment');
  return (
    <Decision
      words={useSellingWords().decision('pay', { outstandingKobo })}
      variant="primary"
      keepAs={`payment:${dispatchId}`}
      schema={paymentForm}
      defaultValues={{ amountKobo: '', withheldKobo: '', reference: '', paidOn: '' }}
      doubtsOf={usePaymentDoubts(dispatch)}
      onDecide={(payment) => sendOnce({ dispatchId, ...payment }, (command) => record.mutateAsync(command))}
    >
      {(form) => (
        <>
          <NairaField label={t('fields.amount')} {...form.field('amountKobo')} />
          <NairaField
            label={t('fields.withheld')}
            hint={t('fields.withheldHint', { withholdableKobo })}
            {...form.field('withheldKobo')}
          />
          <TextField label={t('reference')} autoComplete="off" {...form.field('reference')} />
          <PaidOnField since={at} {...form.field('paidOn')} />
        </>
      )}
    </Decision>
  );
}

export function ReversePayment({ dispatch, payment }: Props & { payment: BuyerPayment }): ReactNode {
  const reverse = trpc.operator.selling.reversePayment.useMutation();
  return (
    <ReasonedDecision
      words={useSellingWords().decision('reverse', { reference: payment.reference })}
      danger
      onDecide={({ reason }) =>
        reverse.mutateAsync({ dispatchId: dispatch.id, paymentId: payment.id, reason })
      }
    />
  );
}

export function CreditInvoice({ dispatch }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const { decision, ifWaiting } = useSellingWords();
  const { id: dispatchId, lines, creditableKobo: mostKobo } = dispatch;
  const credit = trpc.operator.selling.creditInvoice.useMutation();
  const sendOnce = useSendOnce('credit');
  const isLarge = (netKobo: number): boolean => 2 * netKobo > dispatch.netKobo && netKobo <= mostKobo;
  return (
    <Decision
      words={decision('credit')}
      keepAs={`credit:${dispatchId}`}
      schema={creditForm}
      defaultValues={{ netKobo: '', productId: '', reason: '' }}
      doubtsOf={({ netKobo }) => (isLarge(netKobo) ? [t('doubts.largeCredit', { netKobo })] : [])}
      onDecide={(note) => sendOnce({ dispatchId, ...note }, (command) => credit.mutateAsync(command))}
      saidOf={ifWaiting}
    >
      {(form) => (
        <>
          <NairaField
            label={t('fields.creditNet')}
            hint={t('fields.upTo', { mostKobo })}
            {...form.field('netKobo')}
          />
          {lines.length > 1 && (
            <SelectField
              label={t('material')}
              placeholder={t('fields.wholeInvoice')}
              options={lines.map(({ productId, name }) => ({ value: productId, label: name }))}
              {...form.field('productId')}
            />
          )}
          <ReasonField {...form.field('reason')} />
        </>
      )}
    </Decision>
  );
}

export function RecordRefund({ dispatch: { id: dispatchId, overpaidKobo: mostKobo, at } }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const { decision, ifWaiting } = useSellingWords();
  const refund = trpc.operator.selling.refund.useMutation();
  const sendOnce = useSendOnce('refund');
  return (
    <Decision
      words={decision('refund')}
      variant="primary"
      keepAs={`refund:${dispatchId}`}
      schema={refundForm}
      defaultValues={{ amountKobo: '', reference: '', paidOn: '' }}
      onDecide={(typed) => sendOnce({ dispatchId, ...typed }, (command) => refund.mutateAsync(command))}
      saidOf={ifWaiting}
    >
      {(form) => (
        <>
          <NairaField
            label={t('fields.refund')}
            hint={t('fields.upTo', { mostKobo })}
            {...form.field('amountKobo')}
          />
          <TextField label={t('reference')} autoComplete="off" {...form.field('reference')} />
          <PaidOnField since={at} {...form.field('paidOn')} />
        </>
      )}
    </Decision>
  );
}

export function ReverseRefund({ dispatch, refund }: Props & { refund: Refund }): ReactNode {
  const reverse = trpc.operator.selling.reverseRefund.useMutation();
  return (
    <ReasonedDecision
      words={useSellingWords().decision('reverseRefund', { reference: refund.reference })}
      danger
      onDecide={({ reason }) => reverse.mutateAsync({ dispatchId: dispatch.id, refundId: refund.id, reason })}
    />
  );
}

export function MailInvoice({ dispatch }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const { decision } = useSellingWords();
  const { data: buyer } = trpc.operator.selling.buyer.useQuery({ buyerId: dispatch.buyer.id });
  const mail = trpc.operator.selling.mailInvoice.useMutation();
  const sendOnce = useSendOnce('mail');
  if (!buyer) return null;
  if (!buyer.email) return <p className="muted">{t('paper.noEmail', { name: buyer.name })}</p>;
  return (
    <Confirmation
      words={decision('mail', { number: formatInvoiceNumber(dispatch.invoiceNumber), email: buyer.email })}
      onDecide={() => sendOnce({ dispatchId: dispatch.id }, (command) => mail.mutateAsync(command))}
    />
  );
}
