import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHECKOUT } from '../browser/support/stack.ts';

const read = (path: string): string => readFileSync(join(CHECKOUT, 'docs', path), 'utf8');

test('every test that docs/asvs.md cites is there', () => {
  const page = read('asvs.md');
  const files = new Map([...page.matchAll(/^\[(.+)\]: (.+)$/gm)].map(([, name, path]) => [name, read(path)]));
  const cited = [...page.matchAll(/\[([^\]]+)\]\[(.+?)\]/g)];
  expect(new Set(cited.map(([, , name]) => name))).toEqual(new Set(files.keys()));
  expect(cited.filter(([, words, name]) => !files.get(name)?.includes(words)).map(([link]) => link)).toEqual(
    [],
  );
});
