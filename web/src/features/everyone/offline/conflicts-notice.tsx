import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Row } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import type { BinEdit, Conflict } from '../../../lib/offline/bin-change.ts';
import { useOutbox } from '../../../lib/offline/use-my-bin.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useOnline } from '../../../lib/use-browser-state.ts';
import { useName, usePhrase } from '../../../lib/use-words.ts';

function EditText({ edit }: { edit: BinEdit }): ReactNode {
  const { t } = useTranslation('shell');
  const nameOf = useName();
  if (edit.kind === 'clear') return t('conflict.clear');
  const name = nameOf(edit.goods.names);
  return edit.kind === 'set'
    ? t('conflict.set', { name, grams: edit.weightGrams })
    : t('conflict.remove', { name });
}

/** A refusal would only be repeated, and a sold bin has nothing left to take out. */
function canBeMade({ cause, change }: Conflict): boolean {
  return typeof cause === 'string' && (cause !== 'sold' || change.edit.kind === 'set');
}

/** The changes that were not made, each under its cause. They stay until the seller has decided. */
export function ConflictsNotice(): ReactNode {
  const { t } = useTranslation('shell');
  const say = usePhrase();
  const online = useOnline();
  const { outbox, sender, conflicts } = useOutbox();
  const bin = trpc.bin.mine.useQuery(undefined, { enabled: false }).data;
  const causeOf = ({ cause }: Conflict): string =>
    typeof cause === 'string' ? t(`conflict.${cause}`) : say(cause);

  function dismiss(): void {
    const shown = conflicts.map(({ change }) => change.commandId);
    void outbox.update((unsent) => ({
      ...unsent,
      conflicts: unsent.conflicts.filter(({ change }) => !shown.includes(change.commandId)),
    }));
  }

  function makeAnyway(): void {
    if (!bin) return;
    for (const { change } of conflicts.filter(canBeMade)) void sender.make(bin, change.edit);
    dismiss();
  }

  return (
    <Notice tone="bad" title={t('conflict.title')}>
      {[...new Set(conflicts.map(causeOf))].map((cause) => (
        <div key={cause}>
          <p>{cause}</p>
          <ul>
            {conflicts
              .filter((conflict) => causeOf(conflict) === cause)
              .map(({ change }) => (
                <li key={change.commandId}>
                  <EditText edit={change.edit} />
                </li>
              ))}
          </ul>
        </div>
      ))}
      {bin?.status === 'validated' && conflicts.some(canBeMade) && <p>{t('conflict.undoesValidation')}</p>}
      <Row gap="sm">
        <Button onClick={dismiss}>{t('conflict.leave')}</Button>
        {conflicts.some(canBeMade) && (
          <Button variant="secondary" disabled={!online || !bin} onClick={makeAnyway}>
            {t('conflict.make')}
          </Button>
        )}
      </Row>
    </Notice>
  );
}
