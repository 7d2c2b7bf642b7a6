import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ACK_WAIT_MS, holdMessages } from './holding.ts';

const newMessage = () => ({ ack: vi.fn(), nak: vi.fn(), term: vi.fn(), working: vi.fn() });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a message is kept from redelivery until it is settled, which happens once', () => {
  const message = newMessage();
  const held = holdMessages(() => true).hold(message);
  vi.advanceTimersByTime(ACK_WAIT_MS / 2);
  held.done();
  held.retryIn(0);
  vi.advanceTimersByTime(ACK_WAIT_MS);
  expect([message.working, message.ack, message.nak].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 0]);
});

test('a message of an earlier connection is not acknowledged on a later one', () => {
  const [holding, message] = [holdMessages(() => true), newMessage()];
  const held = holding.hold(message);
  holding.forget();
  held.done();
  expect(message.ack).not.toHaveBeenCalled();
});
