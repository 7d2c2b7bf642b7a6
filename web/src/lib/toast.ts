import i18next from 'i18next';
import { describeError } from './errors.ts';

type Raise = typeof import('./toaster.tsx').raise;

/** With no toaster to be had, the browser's own box still tells of a failure. */
function raisePlainly(kind: 'success' | 'error', message: string, description = ''): void {
  if (kind === 'error') window.alert(`${message}\n${description}`);
}

/** No screen needs the toaster to appear, so it is fetched at the first touch, key or toast. */
export function loadToaster(): Promise<Raise> {
  return import('./toaster.tsx').then(
    ({ raise }) => raise,
    () => raisePlainly,
  );
}

export function showSuccess(message: string): void {
  void loadToaster().then((raise) => raise('success', message));
}

export function showProblem(message: string, description?: string): void {
  void loadToaster().then((raise) => raise('error', message, description));
}

export function showError(error: unknown): void {
  for (const message of describeError(error, i18next.t)) showProblem(message);
}

/** An `onError` that says what failed, with the cause under it. */
export function showErrorAs(whatFailed: string): (error: unknown) => void {
  return (error: unknown): void => showProblem(whatFailed, describeError(error, i18next.t).join(' '));
}
