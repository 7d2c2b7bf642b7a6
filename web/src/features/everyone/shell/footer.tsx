import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { IconButton } from '../../../components/button.tsx';
import styles from './footer.module.css';

export function Footer({ backToTop }: { backToTop?: boolean }): ReactNode {
  const { t } = useTranslation('common');
  return (
    <footer className={styles.footer}>
      <p>{t('footer.copyright', { year: new Date().getFullYear() })}</p>
      <Link to="/privacy">{t('footer.privacy')}</Link>
      {backToTop && (
        <IconButton
          icon={ArrowUp}
          variant="secondary"
          className={styles.top}
          label={t('footer.top')}
          onClick={() => window.scrollTo(0, 0)}
        />
      )}
    </footer>
  );
}
