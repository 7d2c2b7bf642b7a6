import type { Refusal } from '@tunlo/contracts/refusal';
import type { Metadata, Sharp, SharpOptions } from 'sharp';

const SECONDS_TO_ENCODE = 15;

/** An image that gives up on an encoding that takes too long. */
export async function openImage(file: Buffer, options: SharpOptions = {}): Promise<Sharp> {
  // Loaded on first use: it takes tens of megabytes, and images are rare.
  const { default: sharp } = await import('sharp');
  return sharp(file, options).timeout({ seconds: SECONDS_TO_ENCODE });
}

type UploadRules = Pick<SharpOptions, 'limitInputPixels'> & {
  formats: readonly string[];
  /** For a file that is empty, damaged or of another format. */
  refusal: Refusal;
};

export type UploadedImage = {
  metadata: Metadata;
  /** Turns it the right way up and encodes it anew, which drops its metadata, and the position in that. */
  encode(reshape: (upright: Sharp) => Sharp): Promise<Buffer>;
};

/** Reads only the header, so that the caller can refuse an image before its pixels take memory. */
export async function readUploadedImage(
  file: Buffer,
  { formats, refusal, ...options }: UploadRules,
): Promise<UploadedImage> {
  // sharp reports a file that it cannot read as a plain Error.
  function refuseUnreadable(cause: unknown): never {
    throw Object.assign(refusal, { cause });
  }
  if (file.length === 0) throw refusal;
  const image = await openImage(file, options);
  const metadata = await image.metadata().catch(refuseUnreadable);
  if (!formats.includes(metadata.format)) throw refusal;
  return { metadata, encode: (reshape) => reshape(image.autoOrient()).toBuffer().catch(refuseUnreadable) };
}
