import { addedGrams, isAllRegraded } from '@tunlo/contracts/cart/regraded';
import type { BinView, LineView } from '@tunlo/contracts/cart/views';
import { sumOf } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useName } from '../../../lib/use-words.ts';
import type { ProductFormValues } from './forms.ts';
import { ProductDialog } from './product-dialog.tsx';
import { ReasonDialog } from './reason-dialog.tsx';
import { ScaleDialog } from './scale-dialog.tsx';
import type { Send } from './use-bin-commands.ts';
import { useWeightCheck } from './use-weight-check.ts';
import type { Weights } from './use-weights.ts';

export type LineTask = { kind: 'add' } | { kind: 'weigh' | 'regrade' | 'reject'; line: LineView };

interface LineDialogProps {
  bin: BinView;
  task: LineTask;
  send: Send;
  weights: Weights;
  onClose: () => void;
}

/** The form for one of the agent's changes. It stays open, with what was typed, if the change is refused. */
export function LineDialog({ bin, task, send, weights, onClose }: LineDialogProps): ReactNode {
  const { t } = useTranslation('buying');
  const nameOf = useName();
  const check = useWeightCheck();

  /** Nothing was declared of this product, so its weight is set against all that was. */
  async function add(values: ProductFormValues): Promise<void> {
    const declaredGrams = sumOf(bin.lines, (line) => line.declaredGrams ?? 0);
    if (!(await check({ declaredGrams }, values.weightGrams, 0))) return;
    await send((buying, target) => buying.addLine.mutate({ ...target, ...values }));
    onClose();
  }

  if (task.kind === 'add') {
    return (
      <ProductDialog
        kind="add"
        priceState={bin.submission?.priceState}
        title={t('add.title')}
        exceptIds={bin.lines
          .filter((line) => line.rejection || !isAllRegraded(line))
          .map((line) => line.productId)}
        onSubmit={add}
        onClose={onClose}
      />
    );
  }

  const { line } = task;
  const { productId } = line;
  const name = nameOf(line.names);

  async function weigh(weightGrams: number): Promise<void> {
    if (!(await check(line, weightGrams, weights.gramsOf(line)))) return;
    // A rejected line has no box in which a weight could wait for a signal.
    if (line.rejection)
      await send((buying, target) =>
        buying.weigh.mutate({ ...target, productId, weightGrams, confirmed: true }),
      );
    else await weights.save(line, weightGrams);
    onClose();
  }

  async function turnDown(command: Parameters<Send>[0]): Promise<void> {
    await send(command);
    weights.forget(line);
    onClose();
  }

  async function regrade({ productId: toProductId, ...values }: ProductFormValues): Promise<void> {
    if (!(await check(line, values.weightGrams - addedGrams(line), weights.gramsOf(line)))) return;
    const regrading = { ...values, productId, toProductId, confirmed: true };
    await turnDown((buying, target) => buying.regradeLine.mutate({ ...target, ...regrading }));
  }

  switch (task.kind) {
    case 'weigh':
      return <ScaleDialog lines={bin.lines} line={line} onSubmit={weigh} onClose={onClose} />;
    case 'regrade':
      return (
        <ProductDialog
          kind="regrade"
          priceState={bin.submission?.priceState}
          title={t('regrade.title', { name })}
          exceptIds={[productId]}
          grams={weights.gramsOf(line) + addedGrams(line)}
          onSubmit={regrade}
          onClose={onClose}
        />
      );
    case 'reject':
      return (
        <ReasonDialog
          kind="reject"
          title={t('reject.title', { name })}
          onSubmit={({ reason }) =>
            turnDown((buying, target) => buying.rejectLine.mutate({ ...target, productId, reason }))
          }
          onClose={onClose}
        />
      );
  }
}
