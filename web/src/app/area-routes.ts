import type { FlatNamespace } from 'i18next';
import type { ComponentType } from 'react';

// Routes are plain data, so that the first script can read them before React has arrived.

/** Code that is fetched on first use. Naming its text here fetches that alongside the code, not after it. */
export interface Screen {
  load: () => Promise<{ default: ComponentType }>;
  words: FlatNamespace[];
}

/** The reads that take no input, and so can be asked for before a screen is drawn. */
export type PreloadableQuery =
  | 'session.current'
  | 'bin.mine'
  | 'bin.earnings'
  | 'inbox.unreadCount'
  | 'catalogue.list'
  | 'payment.accounts'
  | 'payment.transferMinimum';

export interface ScreenRoute {
  path: string;
  screen: Screen;
  /** Asked for at once when a visit begins at this path. */
  reads?: PreloadableQuery[];
}

/** An area's screens, by who may open them. Paths in the last three groups are relative to `/dashboard`. */
export interface AreaRoutes {
  /** For anyone, in the signed-out layout. */
  open?: ScreenRoute[];
  /** As `open`, but someone who is signed in is sent on to their first screen. */
  guest?: ScreenRoute[];
  dashboard?: ScreenRoute[];
  agent?: ScreenRoute[];
  staff?: ScreenRoute[];
}

export function lazyScreen(load: Screen['load'], ...words: FlatNamespace[]): Screen {
  return { load, words };
}
