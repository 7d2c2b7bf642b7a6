import { isOutage } from './errors.ts';

const MOST_ATTEMPTS = 4;
const LONGEST_DELAY_MS = 10_000;

interface FailedCall {
  op: { type: 'query' | 'mutation' | 'subscription'; input: unknown };
  error: unknown;
  attempts: number;
}

/** Names one intention of the user's. The server carries it out once, however often it is sent. */
export function newCommandId(): string {
  // `crypto.randomUUID` is missing from older phones' browsers.
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');
}

function carriesCommandId(input: unknown): boolean {
  return typeof input === 'object' && input !== null && 'commandId' in input;
}

/** After an outage, reads are sent again, and so are the changes that the server can tell are repeats. */
export function shouldRetry({ op, error, attempts }: FailedCall): boolean {
  const repeatable = op.type === 'query' || carriesCommandId(op.input);
  return repeatable && attempts < MOST_ATTEMPTS && isOutage(error);
}

/** Doubles each time, with jitter so that a restarted server is not met by every phone at once. */
export function retryDelayMs(attempts: number): number {
  return Math.min(LONGEST_DELAY_MS, 250 * 2 ** attempts) * (0.5 + Math.random() / 2);
}
