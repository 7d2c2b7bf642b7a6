import type { LineView, MyBin } from '@tunlo/contracts/cart/views';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Badge } from '../../../components/badge.tsx';
import { Button, ButtonLink, IconButton } from '../../../components/button.tsx';
import { ConfirmDialog } from '../../../components/dialog.tsx';
import { WeighedAmount } from '../../../components/sale-lines.tsx';
import { commitWeights, WeightStepper } from '../../../components/weight-stepper.tsx';
import { sellPath } from '../../../lib/paths.ts';
import { useName } from '../../../lib/use-words.ts';
import type { BinControls } from './use-bin.ts';

type LineProps = { line: LineView; controls: BinControls };

export function LineWeight({ line, controls }: LineProps): ReactNode {
  const { t } = useTranslation('bin');
  const nameOf = useName();
  if (line.retired) return <Badge tone="bad">{t('retired')}</Badge>;
  if (line.rejection) return <WeighedAmount line={line} />;
  return (
    <WeightStepper
      name={nameOf(line.names)}
      grams={controls.gramsOf(line.productId) ?? line.weightGrams}
      onChange={(grams) => controls.setLine(line.productId, grams)}
    />
  );
}

export function RemoveLine({ line, controls }: LineProps): ReactNode {
  const { t } = useTranslation('bin');
  const nameOf = useName();
  return (
    <IconButton
      icon={Trash2}
      label={t('remove', { name: nameOf(line.names) })}
      onClick={() => controls.removeLine(line.productId)}
    />
  );
}

export function ClearAll({ bin, controls }: { bin: MyBin; controls: BinControls }): ReactNode {
  const { t } = useTranslation('bin');
  const [asking, setAsking] = useState(false);
  if (bin.lines.length === 0) return null;

  function clear(): void {
    setAsking(false);
    void controls.clear();
  }

  return (
    <>
      <Button variant="quiet" onClick={bin.submission ? () => setAsking(true) : clear}>
        {t('clear')}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t('clear')}
          confirmLabel={t('clear')}
          danger
          onConfirm={clear}
          onClose={() => setAsking(false)}
        >
          <p>{t('clearWarning')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

/** The way on from a bin: to choose an agent, or to the one that it is with. */
export function NextStep({ bin, variant }: { bin: MyBin; variant?: 'money' }): ReactNode {
  const { t } = useTranslation('bin');
  const navigate = useNavigate();
  if (bin.submission) {
    return (
      <ButtonLink
        to={sellPath(bin.submission.agentId)}
        variant={variant}
        onClick={(event) => commitWeights() || event.preventDefault()}
      >
        {t('viewStatus')}
      </ButtonLink>
    );
  }
  const ready = bin.lines.length > 0 && !bin.lines.some((line) => line.retired);
  return (
    <Button
      variant={variant}
      disabled={!ready}
      onClick={() => commitWeights() && navigate('/dashboard/get_agent')}
    >
      {t('getAgent')}
    </Button>
  );
}
