import { defineRefusals } from './refusal.ts';

/** Of depots and their stock, which three services have a hand in. */
export const refuse = defineRefusals('stock', {
  depotNotFound: 'notFound',
  notYourDepot: 'forbidden',
  nameTaken: 'conflict',
  tooManyDepots: 'conflict',
  depotClosed: 'conflict',
  depotNotEmpty: 'conflict',
  lastOpenDepot: 'conflict',
  notAClerk: 'invalid',
  notEnough: 'conflict',
  neverHeld: 'conflict',
  unknownMaterial: 'invalid',
  namedTwice: 'invalid',
  sameDepot: 'invalid',
  changedSinceSeen: 'conflict',
  countedSince: 'conflict',
});
