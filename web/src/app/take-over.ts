import { flushSync } from 'react-dom';

/** Draws the app in place of the page's own markup, keeping what was typed there, and the focus. */
export function takeOver(container: HTMLElement, render: () => void): void {
  const focused = document.activeElement;
  const early = [...container.querySelectorAll('input')];
  flushSync(render);
  for (const before of early) {
    const input = container.querySelector<HTMLInputElement>(`input[name="${before.name}"]`);
    if (!input) continue;
    // React takes a value that is assigned for its own, and would report no change.
    input.setRangeText(before.value, 0, input.value.length, 'end');
    input.dispatchEvent(new Event('input', { bubbles: true }));
    if (before === focused) input.focus();
  }
}
