import { IMAGE_PATH } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import type { Context } from '../context.ts';
import { isNameTaken } from '../store/products.ts';

export async function requireUploaded({ pictures }: Context, image: string | undefined): Promise<void> {
  if (image === undefined) return;
  const found = image.startsWith(IMAGE_PATH) && (await pictures.find(image.slice(IMAGE_PATH.length)));
  if (!found) throw refuse('imageNotUploaded').at('image');
}

/** A unique index guards names, so a clash shows only once the transaction has failed. */
export async function refusingTakenName<T>(name: string | undefined, saving: Promise<T>): Promise<T> {
  try {
    return await saving;
  } catch (error) {
    throw name !== undefined && isNameTaken(error) ? refuse('nameTaken', { name }).at('names.en') : error;
  }
}
