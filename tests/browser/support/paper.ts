import type { Locator, Page } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';

const MM_PER_POINT = 25.4 / 72;

export async function scan(picture: Locator): Promise<string> {
  const pixels = sharp(await picture.screenshot())
    .ensureAlpha()
    .raw();
  const { data, info } = await pixels.toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data ?? 'It did not scan';
}

/** The width in mm of each page that a print button makes. */
export async function printedWidths(page: Page, name: string): Promise<number[]> {
  await page.getByRole('button', { name }).click();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  return [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+)/g)].map(([, width]) =>
    Math.round(Number(width) * MM_PER_POINT),
  );
}
