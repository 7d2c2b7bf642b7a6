import { EventEmitter, once } from 'node:events';
import { expect, it } from 'vitest';
import { shedPast } from './shed.ts';

it('refuses the call past its bound while the others are still under way, and takes more once they end', async () => {
  const gate = new EventEmitter();
  const shed = shedPast(2);
  const wait = shed(async (name: string) => (await once(gate, 'open')) && name);
  const fail = shed(() => Promise.reject(new Error('its own fault')));

  const admitted = [wait('first'), wait('second')];
  await expect(fail()).rejects.toMatchObject({ kind: 'unavailable' });
  gate.emit('open');

  expect(await Promise.all(admitted)).toEqual(['first', 'second']);
  await expect(fail()).rejects.toThrow('its own fault');
});
