import { createInstance } from 'i18next';
import { expect, it } from 'vitest';
import { addFormats } from './formats.ts';
import { say } from './say.ts';

it('formats the figures in a phrase', () => {
  expect(say({ code: 'common.weightTooLarge', params: { maxGrams: 50_000_000 } }, 'en')).toBe(
    'The weight can be at most 50,000 kg.',
  );
});

it.each(['<b>x</b>', '$t(common.internal)', '{{choices}}', '$&'])('leaves %s as text', (choices) => {
  expect(say({ code: 'common.notOneOf', params: { choices } }, 'en')).toBe(`Choose one of: ${choices}.`);
});

it('speaks the language asked for, and English where only staff read', () => {
  expect(say({ code: 'cart.isSold' }, 'ha')).toBe('An riga an sayar da wannan kwando.');
  expect(say({ code: 'agent.audit.verified' }, 'ha')).toBe('Verified an agent');
});

it('has words for a code from a later release', () => {
  expect(say({ code: 'cart.notYetInvented' }, 'en')).toBe('An unexpected error occurred.');
});

it.each([
  ['en', 'Dec'],
  ['pcm', 'Dis'],
  ['ha', 'Dis'],
  ['yo', 'Ọ̀pẹ̀'],
  ['ig', 'Dis'],
])('names the month in %s', async (lng, month) => {
  const words = createInstance({ lng, resources: { [lng]: { translation: { on: '{{at, dayAndTime}}' } } } });
  await words.init();
  addFormats(words);
  expect(words.t('on', { at: '2026-12-05T09:00:00.000Z' })).toBe(`5 ${month} 2026, 10:00`);
});
