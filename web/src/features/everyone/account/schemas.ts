import {
  passwordChange,
  registration,
  resetByCode,
  resetByLink,
  typedPassword,
} from '@tunlo/contracts/auth/forms';
import type * as z from 'zod';

/** Reported even while other fields are wrong, so that everything is mended in one go. */
function mismatch(error: string): z.core.$ZodCustomParams {
  return { error, path: ['confirmPassword'], when: (): boolean => true };
}

function newPasswordsMatch(typed: { newPassword: string; confirmPassword: string }): boolean {
  return typed.newPassword === typed.confirmPassword;
}

export const stepOneForm = registration
  .pick({ username: true, email: true, password: true })
  .extend({ confirmPassword: typedPassword('auth.fillAll') })
  .refine((typed): boolean => typed.password === typed.confirmPassword, mismatch('auth.passwordsDiffer'));

export const stepTwoForm = registration.omit({ country: true, language: true });

export const passwordChangeForm = passwordChange
  .extend({ confirmPassword: typedPassword('auth.changeIncomplete') })
  .refine(newPasswordsMatch, mismatch('auth.newPasswordsDiffer'));

const resetConfirmation = { confirmPassword: typedPassword('auth.resetIncomplete') };

export const linkResetForm = resetByLink
  .pick({ newPassword: true })
  .extend(resetConfirmation)
  .refine(newPasswordsMatch, mismatch('auth.passwordsDiffer'));

export const codeResetForm = resetByCode
  .omit({ phone: true })
  .extend(resetConfirmation)
  .refine(newPasswordsMatch, mismatch('auth.passwordsDiffer'));
