import { screen } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { centreOf } from '@tunlo/nigeria/places';
import { expect, test, vi } from 'vitest';
import type { User } from '../../../../lib/session.ts';
import { ada } from '../../../testing/data.fixtures.ts';
import { address, open, sees } from '../../../testing/open.fixtures.tsx';

const ikeja = { state: 'Lagos', lga: 'Ikeja' } as const;

async function visit(home: User['home']) {
  const directory = vi.fn((_: unknown) => ({ items: [], nextCursor: null, elsewhere: false }));
  await open('/dashboard/get_agent', { agents: { directory } }, { user: { ...ada, home } });
  await sees('No agents found');
  return () => directory.mock.lastCall?.[0];
}

const choose = (label: string, value: string) => userEvent.selectOptions(screen.getByLabelText(label), value);

test("the directory opens on the seller's state, nearest their home first, and can be widened", async () => {
  const asked = await visit(ikeja);
  expect(asked()).toMatchObject({ state: 'Lagos', near: centreOf(ikeja), orElsewhere: true });
  await choose('LGA', 'Epe');
  await expect.poll(asked).toMatchObject({ state: 'Lagos', lga: 'Epe', near: undefined });
  await choose('State', '');
  await expect.poll(asked).not.toHaveProperty('state');
  expect(asked()).toMatchObject({ near: centreOf(ikeja) });
  expect(address()).toBe('/dashboard/get_agent?state=all');
  expect(screen.getByLabelText('LGA')).toBeDisabled();
});

test('a seller with no state is shown every state, and asked for theirs', async () => {
  const asked = await visit(undefined);
  expect(asked()).not.toHaveProperty('state');
  await sees(/^Choose your state/);
  await choose('State', 'Kano');
  await expect.poll(asked).toMatchObject({ state: 'Kano', near: undefined });
  expect(screen.queryByText(/^Choose your state/)).toBeNull();
});
