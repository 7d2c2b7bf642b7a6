import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serviceNames } from '@tunlo/contracts/services';
import { expect, test } from 'vitest';
import { CHECKOUT } from '../browser/support/stack.ts';
import { commandSchemas, processSchemas } from './support/readers.ts';

function defaultOf(schema): string {
  const { type, defaultValue, in: input } = schema.def;
  if (type === 'pipe') return defaultOf(input);
  if (type === 'default' && String(defaultValue) !== '') return `\`${defaultValue}\``;
  return schema.safeParse(undefined).success ? 'none' : 'required';
}

/** The first three cells of each row that the table should have. */
function rowsFromSchemas(): string[] {
  const readers = [...Object.entries(processSchemas), ...commandSchemas.map((schema) => ['tunlo', schema])];
  const names = new Set(readers.flatMap(([, { shape }]) => Object.keys(shape)));
  return [...names].map((name) => {
    const itsReaders = readers.filter(([, { shape }]) => name in shape);
    const readBy = [...new Set(itsReaders.map(([reader]) => reader))].join(', ');
    const cells = [`\`${name}\``, readBy.replace(serviceNames.join(', '), 'services')];
    return [...cells, defaultOf(itsReaders[0][1].shape[name])].join(' | ');
  });
}

test('docs/settings.md has every setting that the code reads, with its readers and default, and no other', () => {
  const rows = readFileSync(join(CHECKOUT, 'docs/settings.md'), 'utf8')
    .split('\n')
    .filter((line) => /^\| `[A-Z]/.test(line))
    .map((line) =>
      line
        .split(/ *\| */)
        .slice(1, 4)
        .join(' | '),
    );
  expect(rows.sort()).toEqual(rowsFromSchemas().sort());
});
