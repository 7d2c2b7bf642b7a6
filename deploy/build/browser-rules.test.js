import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { browserRules } from './browser-rules.js';

const offences = (file, text) => new Linter().verify(text, browserRules, file);

test.each([
  ['a.js', 'a ??= 1'],
  ['a.js', 'new OffscreenCanvas(1, 1)'],
  ['a.js', 'AbortSignal.any([])'],
  ['a.js', 'RegExp(`(?<=a)b`)'],
  ['a.js', 'a.addEventListener("b", c, { signal })'],
  ['a.js', 'jsx("div", { inert: true })'],
  ['a.css', 'a:has(b) { color: red }'],
  ['a.css', ':where(a) { color: red }'],
  ['a.css', '@layer a { b { color: red } }'],
  ['a.css', 'a { color: color-mix(in srgb, var(--a), red) }'],
  ['a.css', 'a { translate: 1px }'],
])('%s may not hold %s', (file, text) => {
  expect(offences(file, text)).toMatchObject([{ severity: 2 }]);
});

test.each([
  ['a.js', 'a?.b ?? AbortSignal.timeout(1)'],
  ['a.css', '@supports selector(:has(*)) { a:has(b) { color: red } }'],
])('%s may hold %s', (file, text) => {
  expect(offences(file, text)).toEqual([]);
});
