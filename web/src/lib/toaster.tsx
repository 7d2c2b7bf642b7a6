import '../styles/toasts.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Toaster, toast } from 'sonner';
import { clearestTop } from './clearest-top.ts';

const CONTROLS = 'a[href], button, input, select, textarea, summary';
const LOOK_EVERY_MS = 200;
const offset = { top: 'var(--toast-top, 16px)' };

// Drawn at once, in a root of its own: a toast raised before the toaster listens would be lost.
const home = document.body.appendChild(document.createElement('div'));
const root = createRoot(home);
flushSync(() =>
  root.render(<Toaster position="top-center" offset={offset} mobileOffset={offset} richColors />),
);

let looking: ReturnType<typeof setTimeout> | undefined;

/** The screen under a toast may change or scroll, so it looks again for as long as one shows. */
function keepOffControls(): void {
  const list = home.querySelector('[data-sonner-toaster]');
  const front = home.querySelector<HTMLElement>('[data-sonner-toast]');
  if (!list || !front) return;
  const { left, right } = front.getBoundingClientRect();
  const { top } = list.getBoundingClientRect();
  const controls = [...document.querySelectorAll(CONTROLS)].map((control) => control.getBoundingClientRect());
  const box = { left, right, top, bottom: top + front.offsetHeight };
  home.style.setProperty('--toast-top', `${clearestTop(box, controls, innerHeight / 2)}px`);
  looking = setTimeout(keepOffControls, LOOK_EVERY_MS);
}

export function raise(kind: 'success' | 'error', message: string, description?: string): void {
  // With its text as its id, five taps on + refresh one toast instead of stacking five.
  toast[kind](message, { id: message, description });
  clearTimeout(looking);
  // Sonner draws it a moment later, by a timer that runs before this one.
  looking = setTimeout(keepOffControls, 20);
}
