import type { PhraseParams } from '@tunlo/units/phrase';
import type words from '@tunlo/words/locales/en/screens/operator.json';
import { useTranslation } from 'react-i18next';
import { consolePath, type Section } from '../paths.ts';
import type { DecisionWords } from './decision.tsx';

type Words = typeof words;

interface ConsoleWords {
  decision: (name: keyof Words['decisions'], replace?: PhraseParams) => DecisionWords;
  empty: (name: keyof Words['empty']) => { title: string; advice: string };
  backTo: (section: Section) => { to: string; label: string };
}

/** Text that comes in sets. */
export function useConsoleWords(): ConsoleWords {
  const { t } = useTranslation('operator');
  return {
    decision: (name, replace) => t(`decisions.${name}`, { returnObjects: true, replace }),
    empty: (name) => ({ title: t(`empty.${name}.title`), advice: t(`empty.${name}.advice`) }),
    backTo: (section) => ({ to: consolePath(section), label: t(`sections.${section}`) }),
  };
}
