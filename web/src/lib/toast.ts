import i18next from 'i18next';
import { toast } from 'sonner';
import { describeError } from './errors.ts';

// A toast's id is its text, so that five taps on + refresh one toast instead of stacking five.

export function showSuccess(message: string): void {
  toast.success(message, { id: message });
}

export function showProblem(message: string, description?: string): void {
  toast.error(message, { id: message, description });
}

export function showError(error: unknown): void {
  for (const message of describeError(error, i18next.t)) showProblem(message);
}

/** An `onError` that says what failed, with the cause under it. */
export function showErrorAs(whatFailed: string): (error: unknown) => void {
  return (error: unknown): void => showProblem(whatFailed, describeError(error, i18next.t).join(' '));
}
