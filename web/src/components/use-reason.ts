import { presetReasons } from '@tunlo/contracts/cart/reasons';
import { useTranslation } from 'react-i18next';
import { usePhrase } from '../lib/use-words.ts';

/** Words an agent's reason: a preset in the reader's language, and any other as it was typed. */
export function useReason(): (reason: string) => string {
  const { t } = useTranslation('common');
  const say = usePhrase();
  return (reason: string): string => {
    const preset = presetReasons.find(({ stored }) => stored === reason);
    return t('reason', { reason: preset ? say(preset.words) : reason });
  };
}
