import postcss from 'postcss';
import { expect, test } from 'vitest';
import { cssFallbacks } from './css-fallbacks.ts';

const lowered = (css) => postcss([cssFallbacks]).process(css).css.replace(/\s+/g, '');

test('a gap in flexbox becomes margins along its direction, and one in a grid is left', () => {
  expect(lowered('.a{display:flex;gap:1px 2px}')).toContain(
    '@supportsnot(inset:0){.a{gap:0}.a>*{margin-right:2px}',
  );
  expect(lowered('.a{display:flex;flex-direction:column;gap:1px 2px}')).toContain('.a>*{margin-bottom:1px}');
  expect(lowered('.a{display:grid;gap:1px}')).toBe('.a{display:grid;gap:1px}');
});

test('a container query falls back on the screen, with room for what lies around it', () => {
  expect(lowered('@container (width < 36rem){.a{top:0}}')).toContain('@media(width<40rem){.a{top:0}}');
  expect(lowered('@container (width >= 50rem){.a{top:0}}')).toContain('@media(width>=72rem)');
});

test('a dynamic unit comes after its plain one', () => {
  expect(lowered('.a{height:calc(100dvh - 1px)}')).toBe('.a{height:calc(100vh-1px);height:calc(100dvh-1px)}');
});

test('a logical shorthand becomes its two sides', () => {
  expect(lowered('.a{margin-inline:var(--b) 0}')).toBe('.a{margin-left:var(--b);margin-right:0}');
});
