import * as z from 'zod';
import type { ServiceName } from './services.ts';

export type EventType<Data = unknown> = {
  type: string;
  /** Raised only for a change that an older consumer cannot read. A new optional field needs none. */
  version: number;
  /** The first turns the data of version 1 into that of version 2, and so on. Only ever append. */
  lifts: readonly ((older: unknown) => unknown)[];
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
  { lifts = [], personOf }: Partial<Pick<EventType<NoInfer<Data>>, 'lifts' | 'personOf'>> = {},
): EventType<Data> {
  return { type, version: 1 + lifts.length, lifts, producers: [producer].flat(), schema, personOf };
}

/** An event that has been decided on, and is yet to be published. */
export type DomainEvent = { event: EventType; data: unknown };

export function domainEvent<Data>(event: EventType<Data>, data: NoInfer<Data>): DomainEvent {
  return { event, data };
}

/** What travels over NATS. An event may come twice, and out of order. */
const envelope = z.object({
  id: z.string(),
  type: z.string(),
  version: z.int(),
  at: z.iso.datetime(),
  /** The W3C `traceparent` of the work that caused it. */
  trace: z.string().optional(),
  /** It restates how things stand, to rebuild a projection. Nothing new has happened. */
  republished: z.boolean().optional(),
  data: z.unknown(),
});
export type Envelope = z.infer<typeof envelope>;

export function readEnvelope(
  payload: string,
): { data: Envelope; error?: never } | { data?: never; error: Error } {
  try {
    return { data: envelope.parse(JSON.parse(payload)) };
  } catch (error) {
    return { error: error as Error };
  }
}

/** An event's data in today's shape, whichever earlier version it was sent as. */
export function dataOf<Data>(event: EventType<Data>, { version, data }: Envelope): Data {
  if (version > event.version) throw new Error(`${event.type} version ${version} is from a later release`);
  return event.schema.parse(event.lifts.slice(version - 1).reduce((older, lift) => lift(older), data));
}
