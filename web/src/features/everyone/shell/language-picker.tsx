import { isLanguage, languageNames, languages } from '@tunlo/contracts/languages';
import { ChevronDown, Globe } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { currentLanguage } from '../../../lib/i18n.ts';
import { pickLanguage } from '../../../lib/language-choice.ts';
import { showProblem } from '../../../lib/toast.ts';
import styles from './language-picker.module.css';

export function LanguagePicker(): ReactNode {
  const { t } = useTranslation('common');
  const current = currentLanguage();

  function pick({ target: { value } }: ChangeEvent<HTMLSelectElement>): void {
    if (!isLanguage(value)) return;
    if (!navigator.onLine) showProblem(t('language.failed'));
    else pickLanguage(value).catch(() => showProblem(t('language.failed')));
  }

  return (
    <div className={styles.picker}>
      <Globe size={20} aria-hidden />
      <span aria-hidden>{languageNames[current]}</span>
      <ChevronDown size={16} aria-hidden />
      <select aria-label={t('language.label')} value={current} onChange={pick}>
        {languages.map((language) => (
          <option key={language} value={language}>
            {language === 'en' ? languageNames.en : t('language.machine', { name: languageNames[language] })}
          </option>
        ))}
      </select>
    </div>
  );
}
