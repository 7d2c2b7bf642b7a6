import { defineRefusals } from '../refusal.ts';

export const refuse = defineRefusals('cart', {
  binNotFound: 'notFound',
  notYours: 'forbidden',
  notYourStep: 'forbidden',
  staleRevision: 'conflict',
  busy: 'unavailable',

  isOpen: 'conflict',
  isSubmitted: 'conflict',
  isValidated: 'conflict',
  isSold: 'conflict',
  isDelivered: 'conflict',
  isReceived: 'conflict',
  isVoided: 'conflict',

  productNotFound: 'notFound',
  productRetired: 'conflict',
  lineNotFound: 'notFound',
  lineRejected: 'conflict',
  tooManyLines: 'conflict',
  lineTooHeavy: 'invalid',
  sameProduct: 'invalid',
  confirmWeight: 'conflict',

  empty: 'conflict',
  agentNotFound: 'notFound',
  ownAgent: 'invalid',
  agentSuspended: 'conflict',
  agentNotBuying: 'conflict',
  withAnotherAgent: 'conflict',
  nothingAccepted: 'conflict',

  cashNotOffered: 'conflict',
  noAccount: 'conflict',
  accountNotFound: 'notFound',

  mixedLoad: 'invalid',
  ownLoad: 'forbidden',
  notReceivable: 'conflict',
  notInLoad: 'invalid',
  weighedTwice: 'invalid',
});
