import { createHash } from 'node:crypto';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart, Input } from '../../cart.ts';
import type { Person } from '../../domain/context.ts';
import { hasNote, noteObstacle, withNote } from '../domain/notes.ts';
import { loadDispute } from '../load.ts';
import { shrinkPhoto } from '../photo.ts';
import { saveDispute } from '../save.ts';

type Entry = { disputeId: string; id: string; text: string; photo?: Buffer };

/** The same for each repeat, and never the same for two people or two disputes. */
function noteIdOf({ userId }: Person, disputeId: string, content: string): string {
  return createHash('sha256').update(`${userId} ${disputeId} ${content}`).digest('hex').slice(0, 32);
}

function add(cart: Cart, person: Person, { disputeId, id, text, photo }: Entry): Promise<void> {
  return cart.transact(async (transaction: Transaction): Promise<void> => {
    const { dispute, bin, reader: by } = await loadDispute(cart, person, disputeId);
    if (hasNote(dispute, id)) return;
    const written = withNote(dispute, { id, by, at: cart.clock.now(), text, hasPhoto: photo !== undefined });
    if (photo) await cart.disputes.photos.insert([{ id, disputeId, base64: photo.toString('base64') }]);
    await saveDispute(cart, transaction, bin, written, { name: 'written', by });
  });
}

export function addNote(
  cart: Cart,
  person: Person,
  { disputeId, commandId, text }: Input<'addDisputeNote'>,
): Promise<void> {
  return add(cart, person, { disputeId, id: noteIdOf(person, disputeId, commandId), text });
}

/** Decoding is dear, so whatever would be refused is refused before it, and one person's photos go one at a time. */
export function addPhoto(
  cart: Cart,
  person: Person,
  { disputeId, file }: Input<'addDisputePhoto'>,
): Promise<void> {
  const id = noteIdOf(person, disputeId, file);
  return cart.withLock(`${person.userId}:photo`, async (): Promise<void> => {
    const { dispute, reader } = await loadDispute(cart, person, disputeId);
    if (hasNote(dispute, id)) return;
    const obstacle = noteObstacle(dispute, reader, true);
    if (obstacle) throw obstacle;
    await add(cart, person, {
      disputeId,
      id,
      text: '',
      photo: await shrinkPhoto(Buffer.from(file, 'base64')),
    });
  });
}
