import { type UseQueryResult, useMutationState } from '@tanstack/react-query';
import type { MyBin } from '@tunlo/contracts/cart/views';
import type { ParseKeys } from 'i18next';
import { useTranslation } from 'react-i18next';
import { acceptedLines } from '../../lib/lines.ts';
import { newCommandId } from '../../lib/retry.ts';
import { showErrorAs, showSuccess } from '../../lib/toast.ts';
import { trpc } from '../../lib/trpc.ts';

/** Each change says how it went in a toast, and answers whether it was made. */
export interface BinControls {
  query: UseQueryResult<MyBin, unknown>;
  /** The weight that a product will have once the changes on their way are made. */
  gramsOf: (productId: string) => number | undefined;
  isBusy: (productId: string) => boolean;
  setLine: (productId: string, weightGrams: number) => Promise<boolean>;
  removeLine: (productId: string) => Promise<boolean>;
  clear: () => Promise<boolean>;
}

type LineChange = { productId?: string; weightGrams?: number };

/** Changes go one at a time, so that quick taps reach the server in the order made. */
const scope = { id: 'bin' };

export function useBin(): BinControls {
  const { t } = useTranslation('bin');
  const { mine } = trpc.useUtils().bin;
  const query = trpc.bin.mine.useQuery();
  const options = {
    scope,
    onSuccess: (bin: MyBin): void => mine.setData(undefined, bin),
    onSettled: (): void => void mine.invalidate(),
  };
  const setLine = trpc.bin.setLine.useMutation(options);
  const removeLine = trpc.bin.removeLine.useMutation(options);
  const clear = trpc.bin.clear.useMutation(options);
  const onTheirWay = useMutationState({
    filters: { status: 'pending', predicate: (mutation) => mutation.options.scope?.id === scope.id },
    select: (mutation) => mutation.state.variables as LineChange,
  });

  const command = (): { binId?: string | null; commandId: string } => ({
    binId: query.data?.id,
    commandId: newCommandId(),
  });
  const lastChangeTo = (productId: string): LineChange | undefined =>
    onTheirWay.findLast((change) => change.productId === productId);

  function gramsOf(productId: string): number | undefined {
    const saved = query.data && acceptedLines(query.data).find((line) => line.productId === productId);
    return lastChangeTo(productId)?.weightGrams ?? saved?.weightGrams;
  }

  async function report(
    change: Promise<unknown>,
    done: ParseKeys<'bin'>,
    failed: ParseKeys<'bin'>,
  ): Promise<boolean> {
    try {
      await change;
      showSuccess(t(done));
      return true;
    } catch (error) {
      showErrorAs(t(failed))(error);
      return false;
    }
  }

  return {
    query,
    gramsOf,
    isBusy: (productId) => lastChangeTo(productId) !== undefined,
    setLine: (productId, weightGrams) => {
      const isNew = gramsOf(productId) === undefined;
      const change = setLine.mutateAsync({ ...command(), productId, weightGrams });
      return isNew
        ? report(change, 'toast.added', 'failed.add')
        : report(change, 'toast.updated', 'failed.update');
    },
    removeLine: (productId) =>
      report(removeLine.mutateAsync({ ...command(), productId }), 'toast.removed', 'failed.remove'),
    clear: () => report(clear.mutateAsync(command()), 'toast.cleared', 'failed.remove'),
  };
}
