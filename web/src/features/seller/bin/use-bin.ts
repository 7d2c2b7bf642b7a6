import type { MyBin } from '@tunlo/contracts/cart/views';
import { priceIn } from '@tunlo/contracts/catalogue/prices';
import type { ParseKeys } from 'i18next';
import { useTranslation } from 'react-i18next';
import { acceptedLines } from '../../../lib/lines.ts';
import { type BinEdit, type Goods, withChange } from '../../../lib/offline/bin-change.ts';
import type { ChangeResult } from '../../../lib/offline/bin-sender.ts';
import { type MyBinQuery, useMyBin, useOutbox } from '../../../lib/offline/use-my-bin.ts';
import { showErrorAs, showProblem, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { usePriceState } from '../../../lib/use-prices.ts';
import { sayPhrase } from '../../../lib/use-words.ts';
import { useUndoCheck } from './use-undo-check.ts';

/** Each change says how it went in a toast, and answers whether it was made or is kept to be made. */
export interface BinControls {
  query: MyBinQuery;
  gramsOf: (productId: string) => number | undefined;
  setLine: (productId: string, weightGrams: number) => Promise<boolean>;
  addToLine: (productId: string, grams: number) => Promise<boolean>;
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

function gramsIn(bin: MyBin | undefined, productId: string): number | undefined {
  return bin && acceptedLines(bin).find((line) => line.productId === productId)?.weightGrams;
}

export function useBin(): BinControls {
  const { t } = useTranslation('bin');
  const utils = trpc.useUtils();
  const query = useMyBin();
  const { outbox, sender } = useOutbox();
  const report = useReport();
  const undo = useUndoCheck();
  const state = usePriceState();

  function goodsOf(productId: string): Goods {
    const known =
      utils.catalogue.list.getData()?.find(({ id }) => id === productId) ??
      query.data?.lines.find((line) => line.productId === productId);
    if (!known) throw new Error(`Product ${productId} is in neither the catalogue nor the bin`);
    const { names, category, image } = known;
    return { productId, names, category, image, koboPerKg: priceIn(known, state) };
  }

  /** The edit is worked out last, from the bin with every earlier tap in it, so that no tap undoes another. */
  async function change(editOf: (shown: MyBin) => BinEdit, ...toasts: Toasts): Promise<boolean> {
    function fail(error: unknown): false {
      showErrorAs(t(toasts[1]))(error);
      return false;
    }

    const bin = utils.bin.mine.getData() ?? (await utils.bin.mine.fetch().catch(fail));
    if (!bin) return false;
    const editNow = (): BinEdit => editOf(outbox.current().waiting.reduce(withChange, bin));
    // Clearing has a question of its own.
    if (editNow().kind !== 'clear' && undo.mustAsk(bin) && !(await undo.ask(bin))) return false;
    const made = sender.make(bin, editNow()).then((result) => report(result, toasts));
    const timeout = new Promise<boolean>((resolve) => setTimeout(resolve, MAX_WAIT_MS, true));
    return Promise.race([made.catch(fail), timeout]);
  }

  function weigh(productId: string, gramsFor: (shown: MyBin) => number): Promise<boolean> {
    const goods = goodsOf(productId);
    const editOf = (shown: MyBin): BinEdit => ({ kind: 'set', goods, weightGrams: gramsFor(shown) });
    return gramsIn(query.data, productId) === undefined
      ? change(editOf, 'toast.added', 'failed.add')
      : change(editOf, 'toast.updated', 'failed.update');
  }

  return {
    query,
    gramsOf: (productId) => gramsIn(query.data, productId),
    setLine: (productId, grams) => weigh(productId, () => grams),
    addToLine: (productId, grams) => weigh(productId, (shown) => (gramsIn(shown, productId) ?? 0) + grams),
    removeLine: (productId) => {
      const goods = goodsOf(productId);
      return change(() => ({ kind: 'remove', goods }), 'toast.removed', 'failed.remove');
    },
    clear: () => change(() => ({ kind: 'clear' }), 'toast.cleared', 'failed.remove'),
  };
}
