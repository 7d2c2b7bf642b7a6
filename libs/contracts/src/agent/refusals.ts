import { defineRefusals } from '../refusal.ts';

export const refuse = defineRefusals('agent', {
  notFound: 'notFound',
  notAnAgent: 'forbidden',
  alreadyAgent: 'conflict',
  passwordFirst: 'forbidden',
  staffCannotBeAgent: 'forbidden',
  ownAgent: 'forbidden',
  userNotFound: 'notFound',
  phoneNotProved: 'invalid',
  identityNeeded: 'invalid',
  identityTaken: 'invalid',
  changedSinceSeen: 'conflict',
  movedAgain: 'conflict',
  saleNotFound: 'notFound',
  saleVoided: 'conflict',
  cursorInvalid: 'invalid',
});
