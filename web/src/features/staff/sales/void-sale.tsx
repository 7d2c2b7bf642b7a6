import { type DueStanding, keptKobo } from '@tunlo/contracts/cart/money';
import { type DueKind, verdicts } from '@tunlo/contracts/cart/sale';
import type { BinView, SaleView } from '@tunlo/contracts/cart/views';
import type { PayoutView } from '@tunlo/contracts/settlement/dues';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { SelectField } from '../../../components/select-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { Decision, ReasonField, withReason } from '../parts/decision.tsx';
import { useConsoleWords } from '../parts/use-words.ts';

const choices = verdicts.valueType.options;

const verdict = z.string().pipe(z.enum(choices, 'common.required'));

type Field = Omit<ComponentProps<typeof SelectField>, 'label' | 'options'>;

/** How far a due's money has gone, which decides what a verdict can still do. */
function reachOf(due: DueStanding, live: PayoutView | undefined): 'here' | 'inBatch' | 'inFile' | 'left' {
  if (due.paidKobo > 0) return 'left';
  if (!live) return 'here';
  if (!live.batchId) return 'left';
  return live.inFile ? 'inFile' : 'inBatch';
}

function Verdict({ binId, due, ...field }: { binId: string; due: DueStanding } & Field): ReactNode {
  const { t } = useTranslation('operator');
  const booked = trpc.operator.money.moneyOfSale.useQuery({ binId }).data;
  const reference = booked?.dues.find(
    ({ kind, status }) => kind === due.kind && status === 'paying',
  )?.reference;
  const reach = reachOf(
    due,
    booked?.payouts.find((payout) => payout.reference === reference),
  );
  const labels = reach === 'left' ? 'verdictsOnceLeft' : 'verdicts';
  return (
    <SelectField
      label={t(`sales.decide.${due.kind}`, { amountKobo: keptKobo(due) })}
      hint={reach !== 'here' && t(`sales.reach.${reach}`)}
      placeholder={t('choose')}
      options={choices.map((value) => ({ value, label: t(`sales.${labels}.${value}`) }))}
      {...field}
    />
  );
}

export function VoidSale({ bin, sale }: { bin: BinView; sale: SaleView }): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const voidSale = trpc.operator.sales.voidSale.useMutation();
  const open = sale.money.dues.filter(({ status }) => status !== 'cancelled');
  // A due that is cancelled, or that this sale cannot have, needs no decision.
  const verdictOn = (kind: DueKind) =>
    open.some((due) => due.kind === kind) ? verdict : z.string().transform(() => 'cancel' as const);
  const dues = z.object({
    sale: verdictOn('sale'),
    profit: verdictOn('profit'),
    cashAdvance: verdictOn('cashAdvance'),
  });
  return (
    <Decision
      words={decision('voidSale', { number: sale.number })}
      danger
      schema={withReason.extend({ dues })}
      defaultValues={{
        reason: '',
        dues: { sale: '', cashAdvance: '', profit: '' },
      }}
      onDecide={(values) => voidSale.mutateAsync({ binId: bin.id, ...values })}
    >
      {(form) => (
        <>
          {sale.money.dues.map((due) =>
            open.includes(due) ? (
              <Verdict key={due.kind} binId={bin.id} due={due} {...form.field(`dues.${due.kind}`)} />
            ) : (
              <p key={due.kind}>{t('sales.alreadyCancelled', { due: t(`dues.kinds.${due.kind}`) })}</p>
            ),
          )}
          <ReasonField {...form.field('reason')} />
        </>
      )}
    </Decision>
  );
}
