import type { BinView, LineView } from '@tunlo/contracts/cart/views';
import { ArrowRightLeft, Plus, Scale, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Row } from '../../components/layout.tsx';
import { SaleLines, WeighedAmount } from '../../components/sale-lines.tsx';
import { WeightStepper } from '../../components/weight-stepper.tsx';
import { isOutage } from '../../lib/errors.ts';
import { showError } from '../../lib/toast.ts';
import { useOnline } from '../../lib/use-browser-state.ts';
import { useName } from '../../lib/use-words.ts';
import styles from './buying.module.css';
import { LineDialog, type LineTask } from './line-dialog.tsx';
import type { Send } from './use-bin-commands.ts';
import { type CheckWeight, useWeightCheck } from './use-weight-check.tsx';

function LineWeight({ line, send, check }: { line: LineView; send: Send; check: CheckWeight }): ReactNode {
  const { t } = useTranslation(['buying', 'common']);
  const nameOf = useName();
  const online = useOnline();
  // Shown until the server answers, so that three quick taps on + add three kilograms.
  const [sentGrams, setSentGrams] = useState<number>();
  // With no signal the weight stays on screen, marked so that the bin cannot be validated without it.
  const [unsaved, setUnsaved] = useState(false);
  const { productId } = line;

  async function save(weightGrams: number): Promise<void> {
    setSentGrams(weightGrams);
    setUnsaved(false);
    try {
      await send((buying, target) =>
        buying.weigh.mutate({ ...target, productId, weightGrams, confirmed: true }),
      );
    } catch (error) {
      if (isOutage(error)) return setUnsaved(true);
      showError(error);
    }
    setSentGrams((latest) => (latest === weightGrams ? undefined : latest));
  }

  async function weigh(weightGrams: number): Promise<void> {
    if (await check(line, weightGrams)) await save(weightGrams);
  }

  function saveAgain(): void {
    if (unsaved && sentGrams !== undefined) void save(sentGrams);
  }

  const onSignal = useEffectEvent(saveAgain);
  useEffect(() => {
    if (online) onSignal();
  }, [online]);

  return (
    <>
      <WeightStepper
        name={nameOf(line.names)}
        grams={sentGrams ?? line.weightGrams}
        problem={unsaved ? t('validate.unsaved') : undefined}
        onChange={weigh}
      />
      {unsaved && online && (
        <Button variant="quiet" onClick={saveAgain}>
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
  const { check, dialog } = useWeightCheck();
  return (
    <>
      <SaleLines
        lines={bin.lines}
        weighed={(line) =>
          line.rejection ? (
            <WeighedAmount line={line} />
          ) : (
            <LineWeight line={line} send={send} check={check} />
          )
        }
        actions={(line) => <LineActions line={line} start={setTask} />}
      />
      <Row>
        <Button variant="secondary" icon={Plus} onClick={() => setTask({ kind: 'add' })}>
          {t('add.title')}
        </Button>
      </Row>
      {task && (
        <LineDialog bin={bin} task={task} send={send} check={check} onClose={() => setTask(undefined)} />
      )}
      {dialog}
    </>
  );
}
