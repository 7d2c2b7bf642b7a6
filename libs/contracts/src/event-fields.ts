import * as z from 'zod';

export const instant = z.iso.datetime();

/** Grams, kobo or a count. */
export const wholeNumber = z.int().min(0);

/** What every snapshot starts with. Of two snapshots with one id, the higher version is the later. */
export const versioned = { id: z.string(), version: wholeNumber };

/** Encrypted with the deployment's seal key. */
export const sealed = z.string();

export const names = z.object({
  en: z.string(),
  pcm: z.string().optional(),
  ha: z.string().optional(),
  yo: z.string().optional(),
  ig: z.string().optional(),
});

export const phraseParams = z.record(z.string(), z.union([z.string(), z.number()]));

export const storedPhrase = z.object({ code: z.string(), params: phraseParams.optional() });

export const place = z.object({ state: z.string(), lga: z.string() });
