import { randomInt } from 'node:crypto';
import { UserChanged, type UserSnapshot } from '@tunlo/contracts/auth/events';
import type { Caller } from '@tunlo/contracts/caller';
import type { NotificationApi } from '@tunlo/contracts/notification/api';
import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Message } from '@tunlo/sandbox/mailbox';
import { type Sandbox, startSandbox } from '@tunlo/sandbox/sandbox';
import type { Environment } from '@tunlo/service-kit/settings';
import { newCaller, startWorld, type TestService, type World } from '@tunlo/testing/world';
import { addMs, DAY_MS, HOUR_MS, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import { say } from '@tunlo/words/say';
import { expect } from 'vitest';
import { notificationService } from './service.ts';

export const OPERATOR_EMAIL = 'operator@tunlo.example';
export const PUBLIC_URL = 'https://tunlo.example';

export type Person = UserSnapshot & { caller: Caller; calls: ReturnType<TestService<NotificationApi>['as']> };

export type Bench = {
  world: World;
  sandbox: Sandbox;
  service: TestService<NotificationApi>;
  startReplica(): Promise<TestService<NotificationApi>>;
  /** Someone of whom the service has not heard. */
  stranger(details?: Partial<UserSnapshot>): Person;
  person(details?: Partial<UserSnapshot>): Promise<Person>;
  /** A person's inbox in English, oldest first, once every event has been handled. */
  inbox(person: Person): Promise<string[]>;
  /** What has reached a person, oldest first, once every event has been handled. */
  sent(person: Person, channel: Channel): Promise<Message[]>;
  /** The SMS that have reached a person or a number, likewise. */
  texts(reader: Pick<Person, 'phone'>): Promise<string[]>;
  /** Moves the clock on, and sends what has come due. */
  later(ms: number): Promise<void>;
  /** Moves the clock to nine tomorrow, when every cap and the budget are whole. */
  nextMorning(): Promise<void>;
  /** Moves it to the morning after, when no message of an earlier test is left to draw on them. */
  freshMorning(): Promise<void>;
  /** Every stored document, as text. */
  dump(): Promise<string>;
  stop(): Promise<void>;
};

export async function startBench(settings: Environment = {}): Promise<Bench> {
  const TERMII_API_KEY = 'termii-test-key';
  const sandbox = await startSandbox({ PAYSTACK_SECRET_KEY: 'unused', TERMII_API_KEY, LOG_LEVEL: 'silent' });
  const world = await startWorld();
  const startReplica = () =>
    world.start(notificationService, {
      PUBLIC_URL,
      OPERATOR_EMAIL,
      TERMII_API_KEY,
      TERMII_URL: sandbox.url,
      TERMII_SENDER: 'Tunlo',
      SMTP_URL: sandbox.smtpUrl,
      MAIL_FROM: 'Tunlo <hello@tunlo.example>',
      CONTACT_PHONE: '0803 000 0000',
      ...settings,
    });
  const service = await startReplica();

  function stranger(details: Partial<UserSnapshot> = {}): Person {
    const caller = newCaller(details.staff);
    const digits = randomInt(1e7, 1e8);
    return {
      id: caller.userId,
      version: 1,
      username: `user${digits}`,
      email: `user${digits}@example.com`,
      firstName: 'Ada',
      lastName: 'Obi',
      phone: `+23480${digits}`,
      phoneProved: false,
      language: 'en',
      staff: null,
      ...details,
      caller,
      calls: service.as(caller),
    };
  }

  async function later(ms: number): Promise<void> {
    await world.settled();
    world.clock.advance(ms);
    await Promise.all([service.runJob('send-sms'), service.runJob('send-email')]);
    await world.settled();
  }

  async function morningIn(days: number): Promise<void> {
    await world.settled();
    world.clock.set(addMs(startOfLagosDay(lagosDay(world.clock.now())), days * DAY_MS + 9 * HOUR_MS));
    await later(0);
  }

  return {
    world,
    sandbox,
    service,
    startReplica,
    stranger,
    async person(details) {
      const user = stranger(details);
      await world.publish(UserChanged, { user });
      await expect
        .poll(() => service.db.collection('contacts').countDocuments({ id: user.id }), { interval: 5 })
        .toBe(1);
      return user;
    },
    async inbox(person) {
      await world.settled();
      const { items } = await person.calls.list({ limit: 500 });
      return items
        .reverse()
        .map(({ message, detail }) => say(message, 'en') + (detail ? ` ${say(detail, 'en')}` : ''));
    },
    async sent(person, channel) {
      await world.settled();
      return sandbox.messages(channel === 'email' ? person.email : String(person.phone).slice(1)).reverse();
    },
    async texts({ phone }) {
      await world.settled();
      return sandbox
        .messages(String(phone))
        .map(({ text }) => text)
        .reverse();
    },
    later,
    nextMorning: () => morningIn(1),
    freshMorning: () => morningIn(2),
    async dump() {
      const collections = await service.db.getClient().db(service.db.name).collections();
      return JSON.stringify(await Promise.all(collections.map((collection) => collection.find().toArray())));
    },
    async stop() {
      await world.stop();
      await sandbox.stop();
    },
  };
}
