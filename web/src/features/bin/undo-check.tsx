import type { MyBin } from '@tunlo/contracts/cart/views';
import { createContext, type ReactNode, Suspense, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '../../components/dialog.tsx';

interface UndoCheck {
  mustAsk: (bin: MyBin) => boolean;
  /** Answers whether the seller agrees to undo this validation. */
  ask: (bin: MyBin) => Promise<boolean>;
}

type Question = { bin: MyBin; resolve: (agreed: boolean) => void };

const stateOf = ({ id, revision }: MyBin): string => `${id}:${revision}`;

function UndoDialog({ bin, onAnswer }: { bin: MyBin; onAnswer: (agreed: boolean) => void }): ReactNode {
  const { t } = useTranslation('bin');
  return (
    <ConfirmDialog
      title={t('undo.title')}
      confirmLabel={t('undo.confirm')}
      onConfirm={() => onAnswer(true)}
      onClose={() => onAnswer(false)}
    >
      <p>{t('undo.warning', { totalKobo: bin.totalKobo })}</p>
    </ConfirmDialog>
  );
}

const UndoCheckContext = createContext<UndoCheck | undefined>(undefined);

/**
 * Any change to a validated bin undoes the validation. The seller is asked once for each validation. The question is
 * above the screens, since leaving one by Back is what commits a weight that was still being typed.
 */
export function UndoCheckProvider({ children }: { children: ReactNode }): ReactNode {
  // Several, when taps were waiting for the bin to arrive.
  const [questions, setQuestions] = useState<Question[]>([]);
  const [agreedState, setAgreedState] = useState<string>();
  const bin = questions[0]?.bin;

  function answer(agreed: boolean): void {
    if (agreed && bin) setAgreedState(stateOf(bin));
    setQuestions([]);
    for (const { resolve } of questions) resolve(agreed);
  }

  const check: UndoCheck = {
    mustAsk: (shown) => shown.status === 'validated' && stateOf(shown) !== agreedState,
    ask: (shown) => new Promise((resolve) => setQuestions((asked) => [...asked, { bin: shown, resolve }])),
  };
  return (
    <UndoCheckContext value={check}>
      {children}
      <Suspense>{bin && <UndoDialog bin={bin} onAnswer={answer} />}</Suspense>
    </UndoCheckContext>
  );
}

export function useUndoCheck(): UndoCheck {
  const check = use(UndoCheckContext);
  if (!check) throw new Error('useUndoCheck needs an UndoCheckProvider');
  return check;
}
