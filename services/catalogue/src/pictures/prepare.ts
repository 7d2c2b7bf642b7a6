import { createHash } from 'node:crypto';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { openImage, readUploadedImage } from '@tunlo/service-kit/images';

/** Twice the size at which a phone shows it, in the 4:3 of every card. */
const SIZE = { width: 640, height: 480 };
const THUMBNAIL_SIZE = { width: 160, height: 120 };
const MAX_MEGAPIXELS = 64;
/** A camera's JPEG is shrunk as it is read, so even the largest that a phone takes needs little memory. */
const MAX_JPEG_MEGAPIXELS = 256;
const LARGEST_KEPT_DRAWING_BYTES = 16 * 1024;
const FORMATS: readonly string[] = ['jpeg', 'png', 'webp', 'gif', 'svg'];
/** Anything by which a drawing could run code or load something else. */
const ACTIVE_MARKUP =
  /<(\w+:)?(script|foreignObject|image|style|a)\b|<[!?](?!xml |--)|\son\w+\s*=|href\s*=\s*["'][^#]/i;

/** What an iPhone's camera saves. sharp is built without a decoder for it. */
const HEIC_SIGNATURE = /^ftyp(hei[cxms]|hev[cx]|m[is]f1)$/;

export type StoredPicture = { hash: string; contentType: string; bytes: Buffer };

export function pictureOf(contentType: string, bytes: Buffer): StoredPicture {
  return { hash: createHash('sha256').update(bytes).digest('hex').slice(0, 32), contentType, bytes };
}

function isPlainDrawing(file: Buffer): boolean {
  if (file.length > LARGEST_KEPT_DRAWING_BYTES) return false;
  const markup = file.toString('utf8');
  return markup.includes('<svg') && !ACTIVE_MARKUP.test(markup);
}

/**
 * Makes an upload fit for costly data. A small, plain drawing is kept as it is. Anything else becomes a
 * small WebP, which also drops a photo's metadata and the position in it.
 */
export async function preparePicture(file: Buffer): Promise<StoredPicture> {
  if (HEIC_SIGNATURE.test(file.toString('latin1', 4, 12))) throw refuse('heic').at('file');
  const picture = await readUploadedImage(file, {
    formats: FORMATS,
    limitInputPixels: false,
    refusal: refuse('notAPicture').at('file'),
  });
  const { format, width, height, isProgressive } = picture.metadata;
  const megapixels = format === 'jpeg' && !isProgressive ? MAX_JPEG_MEGAPIXELS : MAX_MEGAPIXELS;
  if (width * height > megapixels * 1e6) throw refuse('pictureTooLarge', { megapixels }).at('file');
  if (format === 'svg' && isPlainDrawing(file)) return pictureOf('image/svg+xml', file);
  const webp = await picture.encode((image) => image.resize({ ...SIZE, fit: 'cover' }).webp({ quality: 70 }));
  return pictureOf('image/webp', webp);
}

export async function thumbnailOf({ bytes }: StoredPicture): Promise<StoredPicture> {
  const jpeg = (await openImage(bytes))
    .resize({ ...THUMBNAIL_SIZE, fit: 'cover' })
    .flatten({ background: 'white' })
    .jpeg({ quality: 70 });
  return pictureOf('image/jpeg', await jpeg.toBuffer());
}
