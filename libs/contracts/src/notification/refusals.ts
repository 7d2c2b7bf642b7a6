import { defineRefusals } from '../refusal.ts';

export const refuse = defineRefusals('notification', {
  chatNotFound: 'notFound',
  chatClosed: 'conflict',
  chatFull: 'conflict',
  tooManyMessages: 'tooMany',
  messageNotFound: 'notFound',
});
