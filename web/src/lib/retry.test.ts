import { expect, it } from 'vitest';
import { answered, unanswered } from './errors.fixtures.ts';
import { newCommandId, shouldRetry } from './retry.ts';

const read = { type: 'query', input: undefined } as const;
const command = { type: 'mutation', input: { commandId: newCommandId() } } as const;
const plainChange = { type: 'mutation', input: { message: 'Hello' } } as const;

it.each([
  ['a read with no reply', read, unanswered, 1, true],
  ['a command whose reply was lost', command, unanswered, 1, true],
  ['a command to a service that is down', command, answered(503), 3, true],
  ['a command that has failed four times', command, unanswered, 4, false],
  ['a command that was refused', command, answered(409), 1, false],
  ['a change that the server would make twice', plainChange, unanswered, 1, false],
])('%s', (_, op, error, attempts, sentAgain) => {
  expect(shouldRetry({ op, error, attempts })).toBe(sentAgain);
});
