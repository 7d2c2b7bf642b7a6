import { accept, type Parsed, reject } from '@tunlo/units/parsed';

/** Twice the width of the stored picture, whichever way the photo was held. */
const SHORTER_SIDE = 1280;
const LARGEST_SENT_WHOLE_BYTES = 1024 * 1024;
const QUALITY = 0.85;

async function decoded(file: File): Promise<HTMLImageElement> {
  const photo = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await photo.decode().finally(() => URL.revokeObjectURL(photo.src));
  return photo;
}

async function redrawn(photo: HTMLImageElement): Promise<Blob> {
  const scale = Math.min(1, SHORTER_SIDE / Math.min(photo.width, photo.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(photo.width * scale);
  canvas.height = Math.round(photo.height * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw a photo');
  // A JPEG would show what is transparent as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', QUALITY));
  if (!jpeg) throw new DOMException('The photo cannot be encoded', 'EncodingError');
  return jpeg;
}

/** Makes a camera's photo small enough to send. It also turns HEIC into JPEG, in a browser that reads HEIC. */
export async function shrinkPhoto(file: File): Promise<Parsed<Blob>> {
  const isHeic = /\.hei[cf]$/i.test(file.name);
  if (file.type === 'image/svg+xml' || (!isHeic && file.size <= LARGEST_SENT_WHOLE_BYTES))
    return accept(file);
  try {
    return accept(await redrawn(await decoded(file)));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return reject(isHeic ? 'catalogue.heic' : 'catalogue.notAPicture');
  }
}
