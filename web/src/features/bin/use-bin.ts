import type { ParseKeys } from 'i18next';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { acceptedLines } from '../../lib/lines.ts';
import { type BinEdit, type Goods, productIdOf } from '../../lib/offline/bin-change.ts';
import type { ChangeResult } from '../../lib/offline/bin-sender.ts';
import { type MyBinQuery, useMyBin, useOutbox } from '../../lib/offline/use-my-bin.ts';
import { showErrorAs, showProblem, showSuccess } from '../../lib/toast.ts';
import { trpc } from '../../lib/trpc.ts';
import { sayPhrase } from '../../lib/use-words.ts';

/** Each change says how it went in a toast, and answers whether it was made or is kept to be made. */
export interface BinControls {
  query: MyBinQuery;
  gramsOf: (productId: string) => number | undefined;
  isBusy: (productId: string) => boolean;
  setLine: (productId: string, weightGrams: number) => Promise<boolean>;
  removeLine: (productId: string) => Promise<boolean>;
  clear: () => Promise<boolean>;
}

type Toasts = [done: ParseKeys<'bin'>, failed: ParseKeys<'bin'>];

/** A weak signal can take minutes to fail. The change is safe on the phone, so the seller need not wait. */
const MAX_WAIT_MS = 2000;

function useReport(): (result: ChangeResult, toasts: Toasts) => Promise<boolean> {
  const { t } = useTranslation(['bin', 'shell']);
  const { outbox } = useOutbox();

  return async (result, [done, failed]) => {
    if (result === 'made') showSuccess(t(done));
    else if (result === 'full') showProblem(t(failed), t('later.full'));
    else if (result !== 'waiting') {
      const { cause } = result;
      showProblem(
        t(failed),
        typeof cause === 'string' ? t(`shell:conflict.${cause}`) : await sayPhrase(cause),
      );
    } else if (outbox.isStored()) showSuccess(t('later.saved'));
    else showProblem(t('later.notStored'));
    return result === 'made' || result === 'waiting';
  };
}

export function useBin(): BinControls {
  const { t } = useTranslation('bin');
  const utils = trpc.useUtils();
  const query = useMyBin();
  const { sender } = useOutbox();
  const report = useReport();
  const [underWay, setUnderWay] = useState<BinEdit[]>([]);

  function gramsOf(productId: string): number | undefined {
    return query.data && acceptedLines(query.data).find((line) => line.productId === productId)?.weightGrams;
  }

  function goodsOf(productId: string): Goods {
    const known =
      utils.catalogue.list.getData()?.find(({ id }) => id === productId) ??
      query.data?.lines.find((line) => line.productId === productId);
    if (!known) throw new Error(`Product ${productId} is in neither the catalogue nor the bin`);
    const { names, category, image, koboPerKg } = known;
    return { productId, names, category, image, koboPerKg };
  }

  async function attempt(edit: BinEdit, toasts: Toasts): Promise<boolean> {
    try {
      const bin = utils.bin.mine.getData() ?? (await utils.bin.mine.fetch());
      return await report(await sender.make(bin, edit), toasts);
    } catch (error) {
      showErrorAs(t(toasts[1]))(error);
      return false;
    }
  }

  async function change(edit: BinEdit, ...toasts: Toasts): Promise<boolean> {
    setUnderWay((edits) => [...edits, edit]);
    const timeout = new Promise<boolean>((resolve) => query.data && setTimeout(resolve, MAX_WAIT_MS, true));
    const taken = await Promise.race([attempt(edit, toasts), timeout]);
    setUnderWay((edits) => edits.filter((each) => each !== edit));
    return taken;
  }

  return {
    query,
    gramsOf,
    isBusy: (productId) => underWay.some((edit) => productIdOf(edit) === productId),
    setLine: (productId, weightGrams) => {
      const edit: BinEdit = { kind: 'set', goods: goodsOf(productId), weightGrams };
      return gramsOf(productId) === undefined
        ? change(edit, 'toast.added', 'failed.add')
        : change(edit, 'toast.updated', 'failed.update');
    },
    removeLine: (productId) =>
      change({ kind: 'remove', goods: goodsOf(productId) }, 'toast.removed', 'failed.remove'),
    clear: () => change({ kind: 'clear' }, 'toast.cleared', 'failed.remove'),
  };
}
