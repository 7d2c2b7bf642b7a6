import type { Backlog } from '@tunlo/contracts/settlement/reports';
import type { Collection, Filter } from '@tunlo/service-kit/store/collection';

/** The names of a row's sum, and of the time at which it began to wait. */
type Fields = { amount: string; since: string };

export type CountedBacklog = Backlog & { count: number };

/** Adds up rows, such as those that wait for an operator. `filter` must have an index. */
export async function backlogOf(
  { model }: Pick<Collection<{ id: string }>, 'model'>,
  filter: Filter,
  { amount, since }: Fields,
): Promise<CountedBacklog> {
  const [backlog = { count: 0, amountKobo: 0 }] = await model.aggregate<CountedBacklog>([
    { $match: filter },
    {
      $group: {
        _id: null,
        count: { $sum: 1 },
        amountKobo: { $sum: `$${amount}` },
        since: { $min: `$${since}` },
      },
    },
    { $unset: '_id' },
  ]);
  return backlog;
}
