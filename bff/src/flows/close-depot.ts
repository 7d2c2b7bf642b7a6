import type { depotsApi } from '@tunlo/contracts/agent/depots-api';
import type { InputOf } from '@tunlo/contracts/procedure';
import { refuse } from '@tunlo/contracts/stock-refusals';
import type { Services } from '../services.ts';

/** Only settlement knows that a depot is empty. Goods that slip in meanwhile can still be moved out or dispatched. */
export async function setDepotClosed(
  { agent, settlement }: Services,
  input: InputOf<typeof depotsApi.setDepotClosed>,
): Promise<void> {
  if (input.closed) {
    const { depot, total } = await settlement.depotStock({ depotId: input.depotId });
    if (total.weightGrams > 0)
      throw refuse('depotNotEmpty', { depot: depot.name, weightGrams: total.weightGrams });
  }
  await agent.setDepotClosed(input);
}
