import * as z from 'zod';
import { nothing } from '../fields.ts';
import { type Api, query, returns } from '../procedure.ts';
import type { LastDoor, Rounds } from './collection.ts';
import { slot } from './events.ts';
import { command, onBin } from './fields.ts';
import type { BinView } from './views.ts';

/** Bins that an agent fetches from the seller's door. */
export const collectionsApi = {
  /** For the seller or the agent of a bin that is to be collected. */
  arrange: command(
    z.discriminatedUnion('status', [
      onBin.extend({ status: z.literal('offered'), ...slot.shape }),
      onBin.extend({ status: z.enum(['accepted', 'missed', 'cancelled']) }),
    ]),
    returns<BinView>(),
  ),

  /** Where the caller last asked an agent to come. */
  lastDoor: query({ access: 'user', input: nothing, output: returns<LastDoor | null>() }),

  /** All of an agent's collections in one answer, so that a phone which keeps it keeps no address that has lapsed. */
  rounds: query({ access: 'user', input: nothing, output: returns<Rounds>() }),
} satisfies Api;
