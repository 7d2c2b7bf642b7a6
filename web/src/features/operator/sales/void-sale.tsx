import { type DueKind, verdicts } from '@tunlo/contracts/cart/sale';
import type { BinView, SaleView } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { SelectField } from '../../../components/select-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { Decision, ReasonField, withReason } from '../parts/decision.tsx';
import { useConsoleWords } from '../parts/use-words.ts';

const choices = verdicts.valueType.options;

const voidForm = withReason.extend({
  dues: z.record(verdicts.keyType, z.string().pipe(z.enum(choices, 'common.required'))),
});

export function VoidSale({ bin, sale }: { bin: BinView; sale: SaleView }): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const voidSale = trpc.operator.sales.voidSale.useMutation();
  const forGoods = sale.payment.method === 'cash' ? 'cashAdvance' : 'sale';
  const dues: [DueKind, number][] = [
    [forGoods, bin.totalKobo],
    ['profit', bin.profitKobo],
  ];
  const hasLeft = (kind: DueKind): boolean =>
    sale.dues.some((due) => due.kind === kind && ['paying', 'paid'].includes(due.status));
  return (
    <Decision
      words={decision('voidSale', { number: sale.number })}
      danger
      schema={voidForm}
      // This sale's own dues start undecided. The kind that it cannot have needs no decision.
      defaultValues={{
        reason: '',
        dues: { sale: 'cancel', cashAdvance: 'cancel', profit: '', [forGoods]: '' },
      }}
      onDecide={(values) => voidSale.mutateAsync({ binId: bin.id, ...values })}
    >
      {(form) => (
        <>
          {dues.map(([kind, amountKobo]) => (
            <SelectField
              key={kind}
              label={t(`sales.decide.${kind}`, { amountKobo })}
              hint={hasLeft(kind) && t('sales.alreadyLeft')}
              placeholder={t('choose')}
              options={choices.map((value) => ({ value, label: t(`sales.verdicts.${value}`) }))}
              {...form.field(`dues.${kind}`)}
            />
          ))}
          <ReasonField {...form.field('reason')} />
        </>
      )}
    </Decision>
  );
}
