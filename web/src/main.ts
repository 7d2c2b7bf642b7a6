import './styles/tokens.css';
import './styles/base.css';
import { preload } from './app/preload.ts';

function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function run(root: HTMLElement): Promise<void> {
  if (root.dataset.prerendered) await nextPaint();
  // A browser with this has all of ES2023, which is as far as the compiler lets the source go.
  if (!('toSorted' in [])) await import('./app/polyfills.ts');
  // This script is small, so it runs while the rest of the app is still on its way.
  const preloaded = preload(root.dataset.prerendered ?? location.pathname);
  const { start } = await import('./app/start.tsx');
  await start(root, preloaded);
}

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root to draw in');

// iOS 13 can read this script, but cannot count money. It keeps the plain page, as do browsers that never get here.
if (typeof BigInt === 'function') {
  document.getElementById('plain')?.remove();
  run(root).catch((error: unknown) => {
    console.error('Tunlo could not start', error);
    root.querySelector('.unloaded')?.removeAttribute('hidden');
    root.querySelector('.unloaded button')?.addEventListener('click', () => location.reload());
    window.addEventListener('online', () => location.reload());
  });
}
