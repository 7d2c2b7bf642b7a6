import 'virtual:missing-built-ins';
import dialogPolyfill from 'dialog-polyfill';

// Only old browsers download this. core-js covers the language, and the rest is what Tunlo uses of the browser.

AbortSignal.timeout ??= (delayMs: number): AbortSignal => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), delayMs);
  return controller.signal;
};

if (typeof HTMLDialogElement === 'undefined') {
  Object.assign(HTMLElement.prototype, {
    /** The library gives one element at a time its methods, which then hide this one. */
    showModal(this: HTMLDialogElement): void {
      dialogPolyfill.forceRegisterDialog(this);
      this.showModal();
    },
  });
}
