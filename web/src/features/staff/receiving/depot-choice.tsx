import { isOpen } from '@tunlo/contracts/agent/depots';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from '../../../components/select-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';

export interface DepotChoice {
  /** With none, the load goes to the oldest depot at which its receiver works. */
  depotId: string | undefined;
  field: ReactNode;
}

/** Where a load is received. It is asked only of those who work at several depots, and stays for their next load. */
export function useDepotChoice(): DepotChoice {
  const { t } = useTranslation('stock');
  const depots = trpc.operator.stock.depots.useQuery().data?.filter(isOpen) ?? [];
  const [chosenId, choose] = useKeptState('receiving-depot', '');
  const depotId = (depots.find(({ id }) => id === chosenId) ?? depots[0])?.id;
  const field = depots.length > 1 && (
    <SelectField
      label={t('depots.receiveInto')}
      options={depots.map(({ id, name }) => ({ value: id, label: name }))}
      value={depotId}
      onChange={({ target }) => choose(target.value)}
    />
  );
  return { depotId, field };
}
