import { defineEvent } from '@tunlo/contracts/event';
import { nothing, text } from '@tunlo/contracts/fields';
import { mutation, query, returns } from '@tunlo/contracts/procedure';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { on } from '@tunlo/service-kit/events/consumer';
import { defineService } from '@tunlo/service-kit/kit';
import { serviceSettings } from '@tunlo/service-kit/settings';
import { openProjection } from '@tunlo/service-kit/store/projection';
import * as z from 'zod';

const note = z.object({ id: z.string(), version: z.number(), text: z.string() });

export const NoteWritten = defineEvent('catalogue', 'NoteWritten', note, { personOf: ({ id }) => id });

/** The smallest producer: it keeps a note and publishes it. */
export const writer = defineService({
  name: 'catalogue',
  settings: serviceSettings,
  api: {
    write: mutation({
      access: 'user',
      input: note.extend({ text: text({ max: 20 }) }),
      output: returns<void>(),
    }),
    stored: query({ access: 'public', input: z.string(), output: returns<unknown>() }),
    whoAmI: query({ access: 'operator', input: nothing, output: returns<string>() }),
  },
  wire({ db, transact }) {
    const notes = openProjection(db, { name: 'notes', schema: note });
    return {
      handlers: {
        write: (input) =>
          transact(async (transaction) => {
            await notes.put(input);
            transaction.emit(NoteWritten, input);
            transaction.invalidate('inbox', [input.id]);
            if (input.text === 'regret') throw refuseCommonly('tooMany');
          }),
        stored: (id) => notes.get(id),
        whoAmI: async (_input, { caller }) => caller.userId,
      },
    };
  },
});

export const poison = new Set<string>();

/** The smallest consumer: it keeps a projection of notes, and counts how often it was told of each. */
export const reader = defineService({
  name: 'cart',
  settings: serviceSettings,
  api: { seen: query({ access: 'public', input: z.string(), output: returns<unknown>() }) },
  wire({ db }) {
    const notes = openProjection(db, { name: 'notes', schema: note });
    const counts = openProjection(db, { name: 'counts', schema: note.omit({ text: true }) });
    const timesTold = async (id: string) => (await counts.get(id))?.version ?? 0;
    return {
      handlers: { seen: async (id) => ({ text: (await notes.get(id))?.text, times: await timesTold(id) }) },
      consumers: [
        on(NoteWritten, async (written) => {
          await counts.put({ id: written.id, version: (await timesTold(written.id)) + 1 });
          if (poison.has(written.text)) throw new Error('poisoned');
          await notes.put(written);
        }),
      ],
    };
  },
});
