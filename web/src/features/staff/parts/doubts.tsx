import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../../../components/choice.tsx';
import { Notice } from '../../../components/notice.tsx';

type Asked = { about: string; doubts: string[]; sure: boolean; pressed: boolean };

interface Doubts {
  /** Whether to go ahead. Doubts that have not been shown and ticked are shown instead. */
  allow: (doubts: string[]) => boolean;
  question: ReactNode;
}

/** Asks, in words, about figures that are allowed but unlikely. The question goes once `typed` changes. */
export function useDoubts(typed: unknown, atFirst: string[] = []): Doubts {
  const { t } = useTranslation('operator');
  const about = JSON.stringify(typed);
  const [asked, setAsked] = useState<Asked>({ about, doubts: atFirst, sure: false, pressed: false });
  const shown = asked.about === about ? asked.doubts : [];

  function allow(doubts: string[]): boolean {
    if (doubts.length === 0) return true;
    const isShown = doubts.join() === shown.join();
    setAsked(isShown ? { ...asked, pressed: true } : { about, doubts, sure: false, pressed: false });
    return isShown && asked.sure;
  }

  const question = shown.length > 0 && (
    <>
      <Notice tone="bad" icon={CircleHelp} title={t('doubts.title')}>
        {shown.map((doubt) => (
          <p key={doubt}>{doubt}</p>
        ))}
      </Notice>
      <Checkbox
        label={t('doubts.sure')}
        checked={asked.sure}
        error={asked.pressed && !asked.sure ? t('doubts.tickFirst') : undefined}
        onChange={({ target }) => setAsked({ ...asked, sure: target.checked })}
      />
    </>
  );
  return { allow, question };
}
