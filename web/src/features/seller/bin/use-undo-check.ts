import type { MyBin } from '@tunlo/contracts/cart/views';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useConfirm } from '../../../components/confirm.tsx';

interface UndoCheck {
  mustAsk: (bin: MyBin) => boolean;
  /** Answers whether the seller agrees to undo this validation. */
  ask: (bin: MyBin) => Promise<boolean>;
}

const stateOf = ({ id, revision }: MyBin): string => `${id}:${revision}`;

/** Any change to a validated bin undoes the validation. The seller is asked once for each validation. */
export function useUndoCheck(): UndoCheck {
  const { t } = useTranslation('bin');
  const confirm = useConfirm();
  const agreedState = useRef<string>(undefined);

  async function ask(bin: MyBin): Promise<boolean> {
    const advice = t('undo.warning', { totalKobo: bin.totalKobo });
    const agreed = await confirm({ title: t('undo.title'), advice, confirmLabel: t('undo.confirm') });
    if (agreed) agreedState.current = stateOf(bin);
    return agreed;
  }

  return { mustAsk: (bin) => bin.status === 'validated' && stateOf(bin) !== agreedState.current, ask };
}
