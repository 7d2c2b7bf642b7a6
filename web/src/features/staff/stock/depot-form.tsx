import type { DepotCard } from '@tunlo/contracts/agent/depots';
import { depotForm } from '@tunlo/contracts/agent/depots-api';
import { states } from '@tunlo/nigeria/states';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { Decision } from '../parts/decision.tsx';
import { useSendOnce } from '../parts/use-send-once.ts';

type Details = Omit<DepotCard, 'id'>;

/** Edits the depot, or with none adds one. */
export function DepotDecision({ depot }: { depot?: DepotCard }): ReactNode {
  const { t } = useTranslation('stock');
  const add = trpc.operator.stock.addDepot.useMutation();
  const edit = trpc.operator.stock.editDepot.useMutation();
  const sendOnce = useSendOnce('depot');
  const { name = '', state = '', address = '' } = depot ?? {};

  async function save(details: Details): Promise<void> {
    if (depot) await edit.mutateAsync({ ...details, depotId: depot.id });
    else await sendOnce(details, add.mutateAsync);
  }

  return (
    <Decision
      words={t(depot ? 'decisions.edit' : 'decisions.add', { returnObjects: true })}
      variant={depot ? 'secondary' : 'primary'}
      schema={depotForm}
      defaultValues={{ name, state, address }}
      onDecide={save}
    >
      {(form) => (
        <>
          <TextField label={t('depots.name')} autoComplete="off" {...form.field('name')} />
          <SelectField
            label={t('depots.state')}
            placeholder={t('depots.chooseState')}
            options={states}
            {...form.field('state')}
          />
          <TextField
            label={t('depots.address')}
            hint={t('depots.addressHint')}
            autoComplete="off"
            {...form.field('address')}
          />
        </>
      )}
    </Decision>
  );
}
