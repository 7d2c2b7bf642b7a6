import { addedGrams } from '@tunlo/contracts/cart/regraded';
import type { BinView, LineView } from '@tunlo/contracts/cart/views';
import { ArrowRightLeft, Plus, Scale, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Row } from '../../../components/layout.tsx';
import { SaleLines, WeighedAmount } from '../../../components/sale-lines.tsx';
import { commitWeights, WeightStepper } from '../../../components/weight-stepper.tsx';
import { showError } from '../../../lib/toast.ts';
import { useOnline } from '../../../lib/use-browser-state.ts';
import { useName } from '../../../lib/use-words.ts';
import styles from './buying.module.css';
import { LineDialog, type LineTask } from './line-dialog.tsx';
import type { Send } from './use-bin-commands.ts';
import { isSlip, useWeightCheck } from './use-weight-check.ts';
import { useWeights, type Weights } from './use-weights.ts';

type LineWeightProps = { line: LineView; weights: Weights };

function LineWeight({ line, weights }: LineWeightProps): ReactNode {
  const { t } = useTranslation(['buying', 'common']);
  const nameOf = useName();
  const online = useOnline();
  const check = useWeightCheck();
  const [grams, setback, added] = [weights.gramsOf(line), weights.setbackOf(line), addedGrams(line)];
  const save = (weightGrams: number): Promise<void> => weights.save(line, weightGrams).catch(showError);

  async function weigh(weightGrams: number): Promise<void> {
    // With no question to ask, the weight is in hand before the action that committed it goes on.
    if (!isSlip(line, weightGrams, grams) || (await check(line, weightGrams, grams))) await save(weightGrams);
  }

  return (
    <>
      <WeightStepper
        name={nameOf(line.names)}
        grams={grams}
        problem={setback && t(`validate.${setback}`)}
        onChange={weigh}
      />
      {added > 0 && <p className="muted">{t('scale.withRegraded', { added, total: grams + added })}</p>}
      {setback && online && (
        <Button variant="quiet" onClick={() => save(grams)}>
          {t('common:tryAgain')}
        </Button>
      )}
    </>
  );
}

function LineActions({ line, start }: { line: LineView; start: (task: LineTask) => void }): ReactNode {
  const { t } = useTranslation('buying');
  const name = useName()(line.names);
  const weigh = (): void => start({ kind: 'weigh', line });
  return (
    <div className={styles.lineActions}>
      {line.rejection ? (
        <Button variant="quiet" icon={Undo2} onClick={weigh}>
          {t('scale.restore')}
        </Button>
      ) : (
        <>
          <Button variant="quiet" icon={Scale} onClick={weigh}>
            {t('scale.button')}
          </Button>
          <Button variant="quiet" icon={ArrowRightLeft} onClick={() => start({ kind: 'regrade', line })}>
            {t('regrade.button')}
          </Button>
          <Button
            variant="quiet"
            icon={Trash2}
            aria-label={t('reject.title', { name })}
            onClick={() => start({ kind: 'reject', line })}
          >
            {t('reject.confirm')}
          </Button>
        </>
      )}
    </div>
  );
}

export function WeighingTable({ bin, send }: { bin: BinView; send: Send }): ReactNode {
  const { t } = useTranslation('buying');
  const [task, setTask] = useState<LineTask>();
  const weights = useWeights(bin, send, task !== undefined);

  function start(next: LineTask): void {
    // Regrading starts from the weight on screen. The other tasks replace it, even one that cannot be read.
    if (next.kind !== 'regrade' || commitWeights()) setTask(next);
  }

  return (
    <>
      <SaleLines
        lines={bin.lines}
        weighed={(line) =>
          line.rejection ? <WeighedAmount line={line} /> : <LineWeight line={line} weights={weights} />
        }
        actions={(line) => <LineActions line={line} start={start} />}
      />
      <Row>
        <Button variant="secondary" icon={Plus} onClick={() => setTask({ kind: 'add' })}>
          {t('add.title')}
        </Button>
      </Row>
      {task && (
        <LineDialog bin={bin} task={task} send={send} weights={weights} onClose={() => setTask(undefined)} />
      )}
    </>
  );
}
