import { defineRefusals } from '../refusal.ts';

export const refuse = defineRefusals('auth', {
  keyReused: 'conflict',
  invalidCredentials: 'unauthenticated',
  secondFactorNeeded: 'unauthenticated',
  secondFactorWrong: 'unauthenticated',
  signInEnded: 'unauthenticated',
  // Not `unauthenticated`: the caller is signed in, and a slip of the thumb must not sign them out.
  wrongPassword: 'invalid',
  passwordNeededForEmail: 'invalid',
  passwordCommon: 'invalid',
  appCodeWrong: 'invalid',
  secondFactorNotStarted: 'conflict',
  usernameTaken: 'invalid',
  emailTaken: 'invalid',
  resetLinkInvalid: 'invalid',
  resetCodeInvalid: 'invalid',
  codeWrong: 'invalid',
  codeExpired: 'invalid',
  codeTriesSpent: 'tooMany',
  phoneAbroad: 'invalid',
  tooManyTries: 'tooMany',
  tooManySent: 'tooMany',
  userNotFound: 'notFound',
  lastOperator: 'conflict',
  agentCannotBeStaff: 'conflict',
  erasureUnchecked: 'unavailable',
});
