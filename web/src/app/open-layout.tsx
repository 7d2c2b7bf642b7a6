import { Banknote, Recycle, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import { Logo } from '../components/logo.tsx';
import { Footer } from '../features/everyone/shell/footer.tsx';
import { LanguagePicker } from '../features/everyone/shell/language-picker.tsx';
import { ScreenBoundary } from './failure-pages.tsx';
import styles from './open-layout.module.css';

const howItWorks = [
  { step: 'fill', Icon: Recycle },
  { step: 'weigh', Icon: Scale },
  { step: 'paid', Icon: Banknote },
] as const;

/** The frame of the screens that need no sign-in. It is their card, so they bring none. */
export function OpenLayout(): ReactNode {
  const { t } = useTranslation('common');
  return (
    <div className={styles.layout}>
      <header className={styles.brand}>
        <div className={styles.top}>
          <Logo to="/" />
          <LanguagePicker />
        </div>
        <div>
          <p className={styles.promise}>{t('welcome.promise')}</p>
          <ol className={styles.steps}>
            {howItWorks.map(({ step, Icon }) => (
              <li key={step}>
                <Icon aria-hidden />
                {t(`welcome.${step}`)}
              </li>
            ))}
          </ol>
        </div>
      </header>
      <div className={styles.side}>
        <main className={styles.main}>
          <ScreenBoundary>
            <Outlet />
          </ScreenBoundary>
        </main>
        <Footer />
      </div>
    </div>
  );
}
