import './styles/tokens.css';
import './styles/base.css';
import i18next from 'i18next';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { startI18n } from './lib/i18n.ts';
import { loadToaster, showProblem } from './lib/toast.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root to draw in');

for (const firstUse of ['pointerdown', 'keydown'])
  window.addEventListener(firstUse, loadToaster, { once: true });

void startI18n().then(() => {
  i18next.on('failedLoading', () =>
    showProblem(i18next.t('failure.stale'), i18next.t('failure.staleAdvice')),
  );
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
