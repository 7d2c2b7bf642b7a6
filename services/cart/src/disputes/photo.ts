import { refuse } from '@tunlo/contracts/cart/dispute-refusals';
import { readUploadedImage } from '@tunlo/service-kit/images';

/** Enough to read a scale or a receipt, at about 150 KB. */
const LONGER_SIDE = 1280;
const MOST_PIXELS = 64e6;
/** No drawings: one can name other files. */
const FORMATS: readonly string[] = ['jpeg', 'png', 'webp'];

/** A small JPEG of the whole photo, the right way up and without its metadata. */
export async function shrinkPhoto(file: Buffer): Promise<Buffer> {
  const photo = await readUploadedImage(file, {
    formats: FORMATS,
    limitInputPixels: MOST_PIXELS,
    refusal: refuse('notAPhoto').at('file'),
  });
  return photo.encode((image) =>
    image
      .resize(LONGER_SIDE, LONGER_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: 65 }),
  );
}
