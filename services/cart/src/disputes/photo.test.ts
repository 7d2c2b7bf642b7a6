import sharp from 'sharp';
import { expect, test } from 'vitest';
import { shrinkPhoto } from './photo.ts';

test('a photo is turned the right way up and shrunk, and loses its metadata', async () => {
  const taken = await sharp({ create: { width: 2000, height: 1000, channels: 3, background: 'green' } })
    .withExif({ IFD0: { Make: 'Tecno' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '6/1 36/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(taken.includes('Tecno')).toBe(true);
  const { width, height, exif, icc } = await sharp(await shrinkPhoto(taken)).metadata();
  expect([width, height, exif, icc]).toEqual([640, 1280, undefined, undefined]);
});

test.each(['', 'not a photo', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'])(
  '%j is refused',
  (file) => expect(shrinkPhoto(Buffer.from(file))).rejects.toMatchObject({ code: 'dispute.notAPhoto' }),
);
