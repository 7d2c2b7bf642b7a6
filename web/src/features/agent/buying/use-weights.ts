import { addedGrams } from '@tunlo/contracts/cart/regraded';
import type { BinView, LineView } from '@tunlo/contracts/cart/views';
import { useEffect, useEffectEvent, useState } from 'react';
import { errorResponseOf, isOutage } from '../../../lib/errors.ts';
import { showError } from '../../../lib/toast.ts';
import { useOnline } from '../../../lib/use-browser-state.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';
import type { Send } from './use-bin-commands.ts';

type ByProduct<T> = Partial<Record<string, T>>;

/** Why a weight on screen is not saved: there was no signal, or the bin had changed. */
type Setback = 'unsaved' | 'overtaken';

export interface Weights {
  /** Of the line's own goods, as last entered. */
  gramsOf: (line: LineView) => number;
  setbackOf: (line: LineView) => Setback | undefined;
  /** After a setback the weight stays on screen. It throws any other refusal. */
  save: (line: LineView, grams: number) => Promise<void>;
  /** For a line that has been rejected or regraded, which a weight sent later would accept again. */
  forget: (line: LineView) => void;
}

function setbackIn(error: unknown): Setback | undefined {
  if (isOutage(error)) return 'unsaved';
  return errorResponseOf(error)?.refusal?.code === 'cart.staleRevision' ? 'overtaken' : undefined;
}

/**
 * The last weight entered for each line, by whatever control, until the server has it. Those that wait are sent
 * when there is a signal, but not while `paused` by a dialog that may replace them.
 */
export function useWeights(bin: BinView, send: Send, paused: boolean): Weights {
  const [entered, setEntered] = useKeptState<ByProduct<number>>(`weights:${bin.submission?.id}`, {});
  // Kept too, or a reload would send such a weight against a bin that the agent has not looked at.
  const [overtaken, setOvertaken] = useKeptState<ByProduct<boolean>>(`overtaken:${bin.submission?.id}`, {});
  const [unsaved, setUnsaved] = useState<ByProduct<boolean>>({});

  function mark(productId: string, setback?: Setback): void {
    setOvertaken((all) => ({ ...all, [productId]: setback === 'overtaken' }));
    setUnsaved((all) => ({ ...all, [productId]: setback === 'unsaved' }));
  }

  function setbackOf({ productId }: LineView): Setback | undefined {
    if (overtaken[productId]) return 'overtaken';
    return unsaved[productId] ? 'unsaved' : undefined;
  }

  function drop(productId: string, onlyGrams?: number): void {
    setEntered((all) =>
      onlyGrams === undefined || all[productId] === onlyGrams ? { ...all, [productId]: undefined } : all,
    );
    mark(productId);
  }

  async function save({ productId }: LineView, weightGrams: number): Promise<void> {
    setEntered((all) => ({ ...all, [productId]: weightGrams }));
    mark(productId);
    try {
      await send((buying, target) =>
        buying.weigh.mutate({ ...target, productId, weightGrams, confirmed: true }),
      );
    } catch (error) {
      const setback = setbackIn(error);
      if (setback) return mark(productId, setback);
      drop(productId, weightGrams);
      throw error;
    }
    drop(productId, weightGrams);
  }

  const sendWaiting = useEffectEvent((): void => {
    for (const line of bin.lines) {
      const grams = entered[line.productId];
      if (grams === undefined || overtaken[line.productId]) continue;
      if (line.rejection) drop(line.productId);
      else save(line, grams).catch(showError);
    }
  });
  const ready = useOnline() && !paused;
  useEffect(() => {
    if (ready) sendWaiting();
  }, [ready]);

  return {
    gramsOf: (line) => entered[line.productId] ?? line.weightGrams - addedGrams(line),
    setbackOf,
    save,
    forget: (line) => drop(line.productId),
  };
}
