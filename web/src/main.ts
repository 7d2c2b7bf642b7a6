import './styles/tokens.css';
import './styles/base.css';
import { preload } from './app/preload.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root to draw in');

// This script is small, so it runs while the rest of the app is still on its way.
const preloaded = preload(location.pathname);
import('./app/start.tsx')
  .then(({ start }) => start(root, preloaded))
  .catch((error: unknown) => {
    console.error('Tunlo could not start', error);
    root.querySelector('.unloaded')?.removeAttribute('hidden');
    root.querySelector('button')?.addEventListener('click', () => location.reload());
    window.addEventListener('online', () => location.reload());
  });
