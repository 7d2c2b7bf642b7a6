import { describe, expect, it } from 'vitest';
import { baselineOf, checkChange, withChange } from './bin-change.ts';

const goods = (productId) => ({
  productId,
  names: { en: productId },
  category: 'household',
  image: '',
  koboPerKg: 25_000,
});
const set = (productId, weightGrams) => ({ kind: 'set', goods: goods(productId), weightGrams });
const remove = (productId) => ({ kind: 'remove', goods: goods(productId) });
const clear = { kind: 'clear' };

const changeOf = (bin, edit) => ({
  commandId: 'c',
  madeAt: '2026-01-01T00:00:00.000Z',
  edit,
  seen: baselineOf(bin, edit),
});
const after = (bin, ...edits) => edits.reduce((each, edit) => withChange(each, changeOf(each, edit)), bin);

const empty = { id: null, revision: 0, status: 'open', submission: null, lines: [] };
const open = { ...after(empty, set('pet', 2000)), id: 'bin', revision: 1 };
const submitted = { ...open, revision: 2, status: 'submitted', submission: { id: 'first' } };
const validated = { ...submitted, revision: 3, status: 'validated' };

it('shows the bin as it will be, to the kobo', () => {
  const bin = after(open, set('cans', 1), set('glass', 500), set('pet', 3333), remove('glass'));
  expect(bin.lines.map((line) => line.productId)).toEqual(['pet', 'cans']);
  expect(bin).toMatchObject({ weightGrams: 3334, totalKobo: 83_350 });
  expect(after(bin, clear)).toMatchObject({ lines: [], weightGrams: 0, totalKobo: 0 });
});

describe('a waiting change', () => {
  it.each([
    ['nothing happened', open, set('pet', 3000), open, 'ready'],
    ['another line changed', open, set('pet', 3000), after(open, set('cans', 1000)), 'ready'],
    ['the bin was begun elsewhere', empty, set('cans', 1000), open, 'ready'],
    ['its reply was lost', open, set('pet', 3000), after(open, set('pet', 3000)), 'done'],
    ['the line is gone already', open, remove('pet'), after(open, clear), 'done'],
    ['its line changed', open, set('pet', 3000), after(open, set('pet', 9000)), 'changed'],
    ['its line was removed', open, set('pet', 3000), after(open, clear), 'changed'],
    ['it would clear a line never seen', open, clear, after(open, set('cans', 1000)), 'changed'],
    ['the bin was submitted', open, set('cans', 1000), submitted, 'submitted'],
    [
      'the bin went to another agent',
      submitted,
      clear,
      { ...submitted, submission: { id: 'b' } },
      'submitted',
    ],
    ['the bin is still with its agent', submitted, set('cans', 1000), submitted, 'ready'],
    ['the bin was validated', submitted, set('cans', 1000), validated, 'validated'],
    ['the bin is still validated', validated, remove('pet'), validated, 'validated'],
    ['the bin was sold', validated, remove('pet'), empty, 'sold'],
  ])('when %s', (_, then, edit, now, standing) => {
    expect(checkChange(changeOf(then, edit), now)).toBe(standing);
  });

  it('undoes only the validation that is on screen', () => {
    const change = changeOf(validated, set('pet', 3000));
    expect(checkChange(change, validated, 3)).toBe('ready');
    expect(checkChange(change, { ...validated, revision: 5 }, 3)).toBe('validated');
  });
});
