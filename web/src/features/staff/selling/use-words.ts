import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import type { PhraseParams } from '@tunlo/units/phrase';
import type words from '@tunlo/words/locales/en/screens/invoices.json';
import { useTranslation } from 'react-i18next';
import type { DecisionWords } from '../parts/decision.tsx';

interface SellingWords {
  decision: (name: keyof (typeof words)['decisions'], replace?: PhraseParams) => DecisionWords;
  /** What to say in place of a decision's `done`, if it waits for approval. */
  ifWaiting: (outcome: Outcome<unknown>) => string | undefined;
}

export function useSellingWords(): SellingWords {
  const { t } = useTranslation('invoices');
  return {
    decision: (name, replace) => t(`decisions.${name}`, { returnObjects: true, replace }),
    ifWaiting: ({ status }) => (status === 'waiting' ? t('waits') : undefined),
  };
}
