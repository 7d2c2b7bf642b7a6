import { createContext, type ReactNode, use, useCallback, useState } from 'react';
import { ConfirmDialog } from './dialog.tsx';

type Question = { title: string; advice: string; confirmLabel: string };
type Asked = Question & { answer: (agreed: boolean) => void };

/** Answers whether the user agrees. */
type Confirm = (question: Question) => Promise<boolean>;

const ConfirmContext = createContext<Confirm | undefined>(undefined);

/** It sits above the screens, since leaving one by Back commits what was being typed, and that may need an answer. */
export function ConfirmProvider({ children }: { children: ReactNode }): ReactNode {
  const [waiting, setWaiting] = useState<Asked[]>([]);
  const confirm = useCallback<Confirm>(
    (question) => new Promise((answer) => setWaiting((all) => [...all, { ...question, answer }])),
    [],
  );
  const [shown] = waiting;

  /** Several taps can raise one question. */
  function answer(agreed: boolean): void {
    const same = waiting.filter(({ title }) => title === shown?.title);
    setWaiting((all) => all.filter((asked) => !same.includes(asked)));
    for (const asked of same) asked.answer(agreed);
  }

  return (
    <ConfirmContext value={confirm}>
      {children}
      {shown && (
        <ConfirmDialog
          title={shown.title}
          confirmLabel={shown.confirmLabel}
          onConfirm={() => answer(true)}
          onClose={() => answer(false)}
        >
          <p>{shown.advice}</p>
        </ConfirmDialog>
      )}
    </ConfirmContext>
  );
}

export function useConfirm(): Confirm {
  const confirm = use(ConfirmContext);
  if (!confirm) throw new Error('useConfirm needs a ConfirmProvider');
  return confirm;
}
