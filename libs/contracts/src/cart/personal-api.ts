import type { Phrase } from '@tunlo/units/phrase';
import * as z from 'zod';
import { id, nothing } from '../fields.ts';
import { myDataQuery } from '../my-data.ts';
import { type Api, query, returns } from '../procedure.ts';
import type { LastDoor } from './collection.ts';
import type { ExportedDispute } from './disputes.ts';
import { command } from './fields.ts';
import type { BinView, Closing } from './views.ts';

const closing = z.object({ closingId: id });

/** The export and the erasure of a person's data. */
export const personalApi = {
  /** The bins that the caller has filled or bought, and any disputes about them. */
  myData: myDataQuery<{
    bins: BinView[];
    lastDoor?: LastDoor;
    disputes?: ExportedDispute[];
    complete: true;
  }>(),

  /** Why the caller cannot be erased yet. Empty when they can. */
  outstanding: query({ access: 'user', input: nothing, output: returns<Phrase[]>() }),

  /** Checks as `outstanding` does. If nothing is, the same write stops the caller's new trade for a minute. */
  beginClosing: command(closing, returns<Closing>()),

  /** For an erasure that has failed. */
  endClosing: command(closing, returns<void>()),
} satisfies Api;
