import '../styles/toasts.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Toaster, toast } from 'sonner';

// Drawn at once, in a root of its own: a toast raised before the toaster listens would be lost.
const root = createRoot(document.body.appendChild(document.createElement('div')));
flushSync(() => root.render(<Toaster position="top-center" richColors />));

export function raise(kind: 'success' | 'error', message: string, description?: string): void {
  // With its text as its id, five taps on + refresh one toast instead of stacking five.
  toast[kind](message, { id: message, description });
}
