import { createContext, type ReactNode, use, useEffect, useId, useState } from 'react';
import { useLocation } from 'react-router-dom';

/** `orphaned` is true once whatever opened the dialog has left the screen. */
type Draw = (orphaned: boolean, close: () => void) => ReactNode;

type Hosted = { ownerId: string; draw: Draw; orphaned: boolean };
type Change = (change: (hosted: Hosted | null) => Hosted | null) => void;

const HostContext = createContext<Change | null>(null);

/** Draws the console's one open dialog, so that it and what was typed in it outlive a row that a live update removes. */
export function DialogHost({ children }: { children: ReactNode }): ReactNode {
  const [hosted, setHosted] = useState<Hosted | null>(null);
  const { pathname } = useLocation();
  const [openedAt, setOpenedAt] = useState(pathname);
  if (openedAt !== pathname) {
    setOpenedAt(pathname);
    setHosted(null);
  }
  return (
    <HostContext value={setHosted}>
      {children}
      {hosted?.draw(hosted.orphaned, () =>
        setHosted((now) => (now?.ownerId === hosted.ownerId ? null : now)),
      )}
    </HostContext>
  );
}

/** Answers with a function that opens the dialog. It follows `draw` for as long as the caller is on the screen. */
export function useHostedDialog(draw: Draw): () => void {
  const change = use(HostContext);
  if (!change) throw new Error('A hosted dialog needs a DialogHost above it');
  const ownerId = useId();
  useEffect(() => {
    const update = (orphaned: boolean): void =>
      change((hosted) => (hosted?.ownerId === ownerId ? { ownerId, draw, orphaned } : hosted));
    update(false);
    return () => update(true);
  }, [change, ownerId, draw]);
  return () => change(() => ({ ownerId, draw, orphaned: false }));
}
