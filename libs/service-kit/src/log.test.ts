import { expect, test } from 'vitest';
import { createLog } from './log.ts';

test('an error is logged with its causes, and without the data that it carries', () => {
  const lines: string[] = [];
  const err = Object.assign(new Error('not written', { cause: new Error('reset') }), {
    code: 11,
    insertedDocs: [{ email: 'ada@example.com' }],
  });
  createLog('test', 'info', { write: (line) => lines.push(line) }).error({ err }, 'Failed');
  expect(JSON.parse(lines.join('')).err).toEqual({
    type: 'Error',
    message: 'not written: reset',
    stack: expect.stringContaining('log.test.ts'),
    code: 11,
  });
});
