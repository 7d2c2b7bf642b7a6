import { contactMessage } from '@tunlo/contracts/notification/records';
import type { ContactMessage } from '@tunlo/contracts/notification/views';
import type { Page, PageRequest, QueueRequest } from '@tunlo/contracts/page';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { BY_ID, NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';

export type ContactMessages = {
  add(message: ContactMessage, commandId: string): Promise<void>;
  get(id: string): Promise<ContactMessage | null>;
  byCommand(userId: string, commandId: string): Promise<ContactMessage | null>;
  /** Newest first. */
  sentBy(userId: string, page: PageRequest): Promise<Page<ContactMessage>>;
  list(handled: boolean, page: QueueRequest): Promise<Page<ContactMessage>>;
  countUnhandled(upTo: number): Promise<number>;
  setHandledAt(id: string, handledAt: Instant | null): Promise<void>;
  erase(userId: string): Promise<void>;
};

export function openContactMessages(db: Connection): ContactMessages {
  const rows = openCollection(db, {
    name: 'contact_messages',
    schema: contactMessage,
    indexes: [
      [{ userId: 1, commandId: 1 }, { unique: true }],
      [{ userId: 1, at: -1 }],
      [{ handled: 1, _id: -1 }],
    ],
  });
  return {
    async add({ id, ...message }, commandId) {
      await rows.model.insertOne({ ...message, _id: id, commandId, handled: false });
    },
    get: rows.get,
    byCommand: (userId, commandId) => rows.findOne({ userId, commandId }),
    sentBy: (userId, page) => rows.page({ userId }, { by: 'at', direction: -1 }, page),
    list: (handled, page) => rows.page({ handled }, page.oldestFirst ? BY_ID : NEWEST_FIRST, page),
    countUnhandled: (limit) => rows.model.countDocuments({ handled: false }, { limit }).exec(),
    async setHandledAt(id, handledAt) {
      await rows.model.updateOne({ _id: id }, { handledAt, handled: handledAt !== null });
    },
    erase: (userId) => rows.remove({ userId }),
  };
}
