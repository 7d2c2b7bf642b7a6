import { fireEvent, screen } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { createTRPCUntypedClient } from '@trpc/client';
import { banks } from '@tunlo/nigeria/banks';
import { createRoot } from 'react-dom/client';
import { toast } from 'sonner';
import { expect, onTestFinished, vi } from 'vitest';
import { wipePhone } from '../../lib/offline/phone-store.ts';
import type { User } from '../../lib/session.ts';
import { App } from '../app.tsx';
import { createQueryClient } from '../query-client.ts';
import { ada, fakeBin, products } from './data.fixtures.ts';
import { type FakeApi, fakeLink } from './fake-link.fixtures.ts';

declare const happyDOM: { setViewport(size: { width: number }): void };

type Visit = { user?: User | null; width?: number };

/** Draws the whole app at a path, for Ada on a phone unless told otherwise. A call with no fake fails the test. */
export async function open(
  path: string,
  api: FakeApi = {},
  { user = ada, width = 360 }: Visit = {},
): Promise<void> {
  const frame: FakeApi = {
    walkIn: { hasSalesToClaim: () => false },
    session: { current: () => ({ user, demo: null }) },
    inbox: { unreadCount: () => 0, stoppedChannels: () => [] },
    catalogue: { list: () => products },
    payment: { banks: () => [...banks], transferMinimum: () => ({ minimumKobo: 100_00 }) },
    bin: fakeBin(),
    loads: { depots: () => [] },
    collections: { rounds: () => ({ days: [], unsettled: [] }) },
    disputes: { ofSale: () => ({ disputes: [], side: 'seller', obstacle: null, asksCash: false }) },
    operator: {
      disputes: { backlog: () => ({ count: 0, since: null }) },
      money: { sharedAccounts: () => [] },
      business: { toSetUp: () => [] },
      stock: { depots: () => [], totals: () => [] },
    },
  };
  const unknown: string[] = [];
  onTestFinished(() => expect(unknown, 'calls that have no fake').toEqual([]));
  const apiClient = createTRPCUntypedClient({
    links: [fakeLink([frame, api], (call) => unknown.push(call))],
  });

  happyDOM.setViewport({ width });
  history.replaceState(null, '', path);
  // React's `act` would hold back a screen that loads on demand, so the app runs by its own scheduler.
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  root.render(<App apiClient={apiClient} firstCache={{ client: createQueryClient() }} />);
  onTestFinished(async () => {
    root.unmount();
    container.remove();
    await wipePhone();
    // The toaster has a root of its own, and a toast left in it would satisfy the next test.
    toast.dismiss();
    await expect.poll(() => document.querySelector('[data-sonner-toast]')).toBeNull();
  });
  await screen.findByRole('main');
}

export const address = (): string => location.pathname + location.search;

export async function sees(text: string | RegExp): Promise<void> {
  await screen.findByText(text);
}

export async function press(
  name: string | RegExp,
  within: Pick<typeof screen, 'findByRole'> = screen,
): Promise<void> {
  await userEvent.click(await within.findByRole('button', { name }));
}

export async function follow(
  name: string | RegExp,
  within: Pick<typeof screen, 'findByRole'> = screen,
): Promise<void> {
  await userEvent.click(await within.findByRole('link', { name }));
}

/** Replaces what the fields with these labels hold. */
export async function fill(fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) {
    await userEvent.clear(await screen.findByLabelText(label));
    await userEvent.paste(text);
  }
}

export function setSignal(on: boolean): void {
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(on);
  fireEvent(window, new Event(on ? 'online' : 'offline'));
}
