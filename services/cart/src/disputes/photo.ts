import { refuse } from '@tunlo/contracts/cart/dispute-refusals';

/** Enough to read a scale or a receipt, at about 150 KB. */
const LONGER_SIDE = 1280;
const MOST_PIXELS = 64e6;
const SECONDS_TO_ENCODE = 15;
/** No drawings: one can name other files. */
const FORMATS: readonly string[] = ['jpeg', 'png', 'webp'];

/** sharp reports a file that it cannot read as a plain Error. */
function refuseUnreadable(cause: unknown): never {
  throw Object.assign(refuse('notAPhoto').at('file'), { cause });
}

/** A small JPEG of the whole photo, the right way up. Encoding it anew drops its metadata, and the position in that. */
export async function shrinkPhoto(file: Buffer): Promise<Buffer> {
  // Loaded on first use: it takes tens of megabytes, and photos are rare.
  const { default: sharp } = await import('sharp');
  if (file.length === 0) throw refuse('notAPhoto').at('file');
  const image = sharp(file, { limitInputPixels: MOST_PIXELS });
  const { format } = await image.metadata().catch(refuseUnreadable);
  if (!FORMATS.includes(format)) throw refuse('notAPhoto').at('file');
  return image
    .autoOrient()
    .resize(LONGER_SIDE, LONGER_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 65 })
    .timeout({ seconds: SECONDS_TO_ENCODE })
    .toBuffer()
    .catch(refuseUnreadable);
}
