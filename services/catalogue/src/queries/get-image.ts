import type { Picture } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import type { Context } from '../context.ts';

export async function getImage({ pictures }: Context, hash: string): Promise<Picture> {
  const picture = await pictures.find(hash);
  if (!picture) throw refuse('imageNotFound');
  return { contentType: picture.contentType, base64: picture.bytes.toString('base64') };
}
