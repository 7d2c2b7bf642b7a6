import * as z from 'zod';
import type { ServiceName } from './services.ts';

export type EventType<Data = unknown> = {
  type: string;
  /** Raised only for a change that an older consumer cannot read. A new optional field needs none. */
  version: number;
  producers: readonly ServiceName[];
  schema: z.ZodType<Data>;
  /** For an event that holds personal data, whose it is. Erasing that user removes it wherever it is kept. */
  personOf?(data: Data): string;
};

export type DataOf<E> = E extends EventType<infer Data> ? Data : never;

export function defineEvent<Data>(
  producer: ServiceName | readonly ServiceName[],
  type: string,
  schema: z.ZodType<Data>,
  options: { version?: number; personOf?: (data: Data) => string } = {},
): EventType<Data> {
  return { type, version: 1, producers: [producer].flat(), schema, ...options };
}

/** What travels over NATS. An event may come twice, and out of order. */
export const envelope = z.object({
  id: z.string(),
  type: z.string(),
  version: z.int(),
  at: z.iso.datetime(),
  /** The W3C `traceparent` of the work that caused it. */
  trace: z.string().optional(),
  data: z.unknown(),
});
export type Envelope = z.infer<typeof envelope>;
