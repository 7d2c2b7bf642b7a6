import { defineRefusals } from '../refusal.ts';

export const refuse = defineRefusals('dispute', {
  notFound: 'notFound',
  notASide: 'forbidden',
  notSold: 'conflict',
  notReceived: 'conflict',
  tooLate: 'conflict',
  alreadyOpen: 'conflict',
  tooMany: 'conflict',
  closed: 'conflict',
  tooManyNotes: 'conflict',
  tooManyPhotos: 'conflict',
  notAPhoto: 'invalid',

  decidedOtherwise: 'conflict',
  wasRefused: 'conflict',
  rejectedWithMoney: 'invalid',
  transferStands: 'conflict',
  duesStand: 'conflict',
  awardedBefore: 'conflict',
  moreThanLost: 'conflict',
  payeeGone: 'conflict',
  agentGone: 'conflict',
  notInEffect: 'unavailable',
});
