import type { ServiceName } from '@tunlo/contracts/services';
import { DAY_MS, MINUTE_MS } from '@tunlo/units/time';
import {
  AckPolicy,
  type ConsumerInfo,
  DeliverPolicy,
  type JetStreamManager,
  type JsMsg,
  type NatsConnection,
  NatsError,
  nanos,
  StorageType,
  type StreamInfo,
} from 'nats';
import { newId } from '../ids.ts';
import type { Link } from './connection.ts';
import { ACK_WAIT_MS, type Held, holdMessages } from './holding.ts';

/** How long an event stays in its stream, and its row in the outbox. */
export const EVENT_LIFE_MS = 30 * DAY_MS;

/** A subject ends with whose personal data the event holds, so that erasing them can purge it. */
const NOBODY = '_';

const STREAM_NOT_FOUND = 10059;
const STREAM_EXISTS = 10058;
const CONSUMER_NOT_FOUND = 10014;

export type Message = { type: string; personId?: string; payload: string };
export type Outgoing = Message & { id: string };
export type Delivery = Message & Held;

export type Durable = { producer: ServiceName; subscriber: string };

/** One stream for each producer, and one durable consumer for each subscriber to it. */
export type Streams = {
  /** Makes the stream if it is missing. The answer is its epoch, which changes if it is ever made again. */
  ensure(producer: ServiceName): Promise<string>;
  /**
   * Removes the stream of this epoch if it has gone backwards, and says whether it did: if it ends before a place that
   * it has acknowledged, or has given to a subscriber. Subscribers would skip the next events as ones that they had.
   */
  removeIfShort(producer: ServiceName, epoch: string, acknowledged: number): Promise<boolean>;
  /** Answers with its place in the stream. */
  publish(producer: ServiceName, message: Outgoing): Promise<number>;
  /** Ends when the signal fires, the connection is renewed, or the stream is lost. */
  read(durable: Durable, signal: AbortSignal): AsyncGenerator<Delivery>;
  /** The events of one type that the subscriber has been given so far, as far back as the stream goes. */
  delivered(durable: Durable, type: string): AsyncGenerator<Message>;
  /** How many events the subscriber has yet to finish; null before it has first subscribed. */
  lag(durable: Durable): Promise<number | null>;
  /** The place in its stream of the producer's latest event. */
  lastSequence(producer: ServiceName): Promise<number>;
  /** Whether the subscriber has finished every event up to that place. One that never subscribed has none to finish. */
  hasReached(durable: Durable, sequence: number): Promise<boolean>;
  purgePerson(producer: ServiceName, personId: string): Promise<void>;
  remove(producer: ServiceName): Promise<void>;
};

function failedWith(error: unknown, ...codes: number[]): boolean {
  return error instanceof NatsError && codes.includes(error.api_error?.err_code ?? 0);
}

function messageOf(message: JsMsg): Message {
  const [, , type = '', personId] = message.subject.split('.');
  return { type, personId: personId === NOBODY ? undefined : personId, payload: message.string() };
}

const epochOf = ({ config, created }: StreamInfo): string => config.description ?? created;

const lagIn = (progress: ConsumerInfo): number => progress.num_pending + progress.num_ack_pending;

export function openStreams(link: Link, namespace: string, replicas: number): Streams {
  const streamOf = (producer: ServiceName): string => `${namespace}_${producer}`;
  const subjectOf = (producer: ServiceName, type: string, personId = NOBODY): string =>
    `${namespace}.${producer}.${type}.${personId}`;

  function connected(): NatsConnection {
    const connection = link.current();
    if (!connection) throw new Error('NATS is out of reach');
    return connection;
  }

  const manager = (): Promise<JetStreamManager> => connected().jetstreamManager({ checkAPI: false });

  async function findOrAdd(producer: ServiceName): Promise<StreamInfo> {
    const { streams } = await manager();
    const name = streamOf(producer);
    try {
      return await streams.info(name);
    } catch (error) {
      if (!failedWith(error, STREAM_NOT_FOUND)) throw error;
    }
    try {
      return await streams.add({
        name,
        description: newId(),
        subjects: [`${namespace}.${producer}.>`],
        storage: StorageType.File,
        num_replicas: replicas,
        max_age: nanos(EVENT_LIFE_MS),
      });
    } catch (error) {
      if (!failedWith(error, STREAM_EXISTS)) throw error;
      return streams.info(name);
    }
  }

  async function progressOf({ producer, subscriber }: Durable): Promise<ConsumerInfo | null> {
    try {
      return await (await manager()).consumers.info(streamOf(producer), subscriber);
    } catch (error) {
      if (failedWith(error, STREAM_NOT_FOUND, CONSUMER_NOT_FOUND)) return null;
      throw error;
    }
  }

  async function* read({ producer, subscriber }: Durable, signal: AbortSignal): AsyncGenerator<Delivery> {
    await findOrAdd(producer);
    await (await manager()).consumers.add(streamOf(producer), {
      durable_name: subscriber,
      deliver_policy: DeliverPolicy.All,
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(ACK_WAIT_MS),
      max_deliver: -1,
      max_ack_pending: 256,
    });
    const consumer = await connected().jetstream().consumers.get(streamOf(producer), subscriber);
    const messages = await consumer.consume({
      max_messages: 64,
      expires: 10_000,
      abort_on_missing_resource: true,
    });
    const stop = (): void => messages.stop();
    const holding = holdMessages((): boolean => link.current() !== null);
    const stopListening = link.onConnect((): void => {
      holding.forget();
      stop();
    });
    signal.addEventListener('abort', stop);
    if (signal.aborted) stop();
    try {
      for await (const message of messages) yield { ...messageOf(message), ...holding.hold(message) };
    } finally {
      holding.stop();
      stopListening();
      signal.removeEventListener('abort', stop);
    }
  }

  async function* delivered(durable: Durable, type: string): AsyncGenerator<Message> {
    const lastSequence = (await progressOf(durable))?.delivered.stream_seq;
    if (!lastSequence) return;
    const stream = streamOf(durable.producer);
    const { name, num_pending } = await (await manager()).consumers.add(stream, {
      filter_subject: subjectOf(durable.producer, type, '*'),
      ack_policy: AckPolicy.None,
      inactive_threshold: nanos(MINUTE_MS),
    });
    const consumer = await connected().jetstream().consumers.get(stream, name);
    for (let left = num_pending; left > 0; ) {
      const message = await consumer.next({ expires: ACK_WAIT_MS });
      if (!message) throw new Error(`The stream ${stream} stopped short of its last ${type}`);
      if (message.seq > lastSequence) break;
      yield messageOf(message);
      left = message.info.pending;
    }
    await consumer.delete();
  }

  async function remove(producer: ServiceName): Promise<void> {
    try {
      await (await manager()).streams.delete(streamOf(producer));
    } catch (error) {
      if (!failedWith(error, STREAM_NOT_FOUND)) throw error;
    }
  }

  async function removeIfShort(producer: ServiceName, epoch: string, acknowledged: number): Promise<boolean> {
    const consumers = await (await manager()).consumers.list(streamOf(producer)).next();
    const reached = Math.max(acknowledged, ...consumers.map((progress) => progress.delivered.stream_seq));
    // Read last, since a sound stream only grows meanwhile.
    const stream = await findOrAdd(producer);
    const isShort = epochOf(stream) === epoch && stream.state.last_seq < reached;
    if (isShort) await remove(producer);
    return isShort;
  }

  return {
    read,
    delivered,
    remove,
    removeIfShort,
    ensure: async (producer: ServiceName): Promise<string> => epochOf(await findOrAdd(producer)),
    async publish(producer: ServiceName, { id, type, personId, payload }: Outgoing): Promise<number> {
      const { seq } = await connected()
        .jetstream()
        .publish(subjectOf(producer, type, personId), payload, { msgID: id });
      return seq;
    },
    async lag(durable: Durable): Promise<number | null> {
      const progress = await progressOf(durable);
      return progress && lagIn(progress);
    },
    lastSequence: async (producer: ServiceName): Promise<number> =>
      (await findOrAdd(producer)).state.last_seq,
    async hasReached(durable: Durable, sequence: number): Promise<boolean> {
      const progress = await progressOf(durable);
      return !progress || lagIn(progress) === 0 || progress.ack_floor.stream_seq >= sequence;
    },
    async purgePerson(producer: ServiceName, personId: string): Promise<void> {
      await (await manager()).streams.purge(streamOf(producer), {
        filter: subjectOf(producer, '*', personId),
      });
    },
  };
}
