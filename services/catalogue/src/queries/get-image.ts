import type { Picture } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import type { Context } from '../context.ts';
import { type StoredPicture, thumbnailOf } from '../pictures/prepare.ts';

async function stored({ pictures }: Context, hash: string): Promise<StoredPicture> {
  const picture = await pictures.find(hash);
  if (!picture) throw refuse('imageNotFound');
  return picture;
}

function asReply({ contentType, bytes }: StoredPicture): Picture {
  return { contentType, base64: bytes.toString('base64') };
}

export async function getImage(context: Context, hash: string): Promise<Picture> {
  return asReply(await stored(context, hash));
}

export async function getThumbnail(context: Context, hash: string): Promise<Picture> {
  return asReply(await thumbnailOf(await stored(context, hash)));
}
