import { refuse } from '@tunlo/contracts/cart/dispute-refusals';
import { type Author, type DisputeNote, MOST_NOTES, MOST_PHOTOS } from '@tunlo/contracts/cart/disputes';
import type { Refusal } from '@tunlo/contracts/refusal';
import { type Dispute, isOpen, revised } from '../../domain/dispute.ts';

export function noteObstacle(dispute: Dispute, by: Author, hasPhoto: boolean): Refusal | null {
  const own = dispute.notes.filter((note: DisputeNote): boolean => note.by === by);
  if (!isOpen(dispute)) return refuse('closed');
  if (own.length >= MOST_NOTES) return refuse('tooManyNotes');
  const photos = own.filter((note: DisputeNote): boolean => note.hasPhoto);
  return hasPhoto && photos.length >= MOST_PHOTOS ? refuse('tooManyPhotos', { most: MOST_PHOTOS }) : null;
}

export const hasNote = ({ notes }: Dispute, noteId: string): boolean => notes.some(({ id }) => id === noteId);

export function withNote(dispute: Dispute, note: DisputeNote): Dispute {
  const obstacle = noteObstacle(dispute, note.by, note.hasPhoto);
  if (obstacle) throw obstacle;
  return revised(dispute, { notes: [...dispute.notes, note] });
}

/** What people typed is about both sides, so all of it goes when either is erased. */
export function withoutWords(dispute: Dispute): Dispute {
  const { ruling, refused } = dispute;
  return revised(dispute, {
    notes: [],
    ruling: ruling && { ...ruling, reason: '' },
    refused: refused.map((each) => ({ ...each, reason: '' })),
  });
}
