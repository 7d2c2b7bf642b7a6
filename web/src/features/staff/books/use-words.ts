import { type LedgerAccount, shownKobo } from '@tunlo/contracts/settlement/chart';
import type { PhraseParams } from '@tunlo/units/phrase';
import { useTranslation } from 'react-i18next';
import type { DecisionWords } from '../parts/decision.tsx';
import type { Figure } from './figures.ts';

type Decision =
  'months.close' | 'records.reverse' | `float.${'charges' | 'confirm' | 'setAside' | 'cutOver'}`;

interface BookWords {
  decision: (name: Decision, replace?: PhraseParams) => DecisionWords;
  /** One account, on its usual side. */
  figureOf: (account: LedgerAccount) => Figure;
}

export function useBookWords(): BookWords {
  const { t } = useTranslation('books');
  return {
    decision: (name, replace) => t(name, { returnObjects: true, replace }),
    figureOf: (account) => ({
      label: t(`accounts.${account}`),
      accounts: [account],
      side: shownKobo(account, 1) > 0 ? 'debit' : 'credit',
    }),
  };
}
