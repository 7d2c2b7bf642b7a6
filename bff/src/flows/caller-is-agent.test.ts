import { refuseCommonly } from '@tunlo/contracts/refusal';
import { expect, test } from 'vitest';
import type { Services } from '../services.ts';
import { callerIsAgent } from './caller-is-agent.ts';

const answer = (reply: unknown) => async () => {
  if (reply === 'down') throw refuseCommonly('unavailable');
  return reply;
};

test.each([
  [{ id: 'new' }, false, true],
  [null, true, false],
  ['down', true, true],
  ['down', false, false],
  ['down', 'down', false],
])('with %j from the agent service and %j from cart, it is %j', async (own, projected, expected) => {
  const services = { agent: { mine: answer(own) }, cart: { isAgent: answer(projected) } };
  expect(await callerIsAgent(services as unknown as Services)).toBe(expected);
});
