import { TRPCClientError } from '@trpc/client';
import common from '@tunlo/words/locales/en/screens/common.json';
import { createInstance } from 'i18next';
import { expect, it } from 'vitest';
import { answered, unanswered } from './errors.fixtures.ts';
import { describeError, isOutage } from './errors.ts';

const t = await createInstance().init({ lng: 'en', defaultNS: 'common', resources: { en: { common } } });

const fromProxy = TRPCClientError.from(new SyntaxError('Unexpected token <'), {
  meta: { response: new Response('<h1>Bad gateway</h1>', { status: 502 }) },
});

it.each([
  [
    'a refusal',
    answered(409, { message: 'The bin has changed.', refusal: { code: 'cart.stale' } }),
    ['The bin has changed.'],
  ],
  [
    'problems with fields',
    answered(400, { fields: { email: ['Taken.', 'Too long.'], phone: ['Too short.'] } }),
    ['email: Taken.', 'email: Too long.', 'phone: Too short.'],
  ],
  ['404', answered(404), ['Oops! Not found...']],
  ['500', answered(500), ['Oops! Something went wrong on our end.']],
  ['403', answered(403), ["You don't have permission to access this resource."]],
  ['another status', answered(405), ['An unexpected error occurred.']],
  ["a proxy's page", fromProxy, ['An unexpected error occurred.']],
  ['no response', unanswered, ['Network error: No response from the server. Please try again.']],
  ['any other error', new Error('Out of memory'), ['Error: Out of memory']],
  ['no error at all', undefined, ['An unknown error occurred.']],
])('words %s', (_, error, messages) => {
  expect(describeError(error, t, true)).toEqual(messages);
});

it('blames the connection when the phone is offline', () => {
  expect(describeError(unanswered, t, false)).toEqual([
    'Network error: Internet connection is lost. Please check your connection.',
  ]);
});

it('tells an outage from a refusal or a fault', () => {
  expect([unanswered, fromProxy, answered(503)].map(isOutage)).toEqual([true, true, true]);
  expect([answered(409), answered(500), new Error('Bug')].map(isOutage)).toEqual([false, false, false]);
});
