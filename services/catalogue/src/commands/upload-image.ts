import type { Caller } from '@tunlo/contracts/caller';
import { IMAGE_PATH } from '@tunlo/contracts/catalogue/product';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { phrase } from '@tunlo/units/phrase';
import type { Context } from '../context.ts';
import { preparePicture } from '../pictures/prepare.ts';
import { audit } from './save-revisions.ts';

export async function uploadImage(
  context: Context,
  operator: Caller,
  file: string,
): Promise<{ image: string }> {
  const picture = await preparePicture(Buffer.from(file, 'base64'));
  const image = IMAGE_PATH + picture.hash;
  await context.transact(async (transaction: Transaction): Promise<void> => {
    const added = await context.pictures.add(picture);
    if (added)
      audit(transaction, operator, { kind: 'system', id: image }, phrase('catalogue.audit.pictureUploaded'));
  });
  return { image };
}
