import { type ReactNode, useDeferredValue } from 'react';
import styles from './layout.module.css';

type Gap = 'sm' | 'md' | 'lg';

/** Children one under another. `narrow` keeps a form or a text to a readable width. */
export function Stack(props: { gap?: Gap; narrow?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={styles.stack} data-gap={props.gap} data-narrow={props.narrow}>
      {props.children}
    </div>
  );
}

/** Children side by side, wrapping when they must. `spread` pushes them to the two ends. */
export function Row(props: { gap?: Gap; spread?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={styles.row} data-gap={props.gap} data-spread={props.spread}>
      {props.children}
    </div>
  );
}

/** Equal columns, as many as fit: one on a phone. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

/** A main column with a narrower one beside it on a desk, and under it on a phone. */
export function WithAside({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  // The main column is on screen before the aside is begun.
  const mainIsDrawn = useDeferredValue(true, false);
  return (
    <div className={styles.withAside}>
      <Stack>{children}</Stack>
      <Stack>{mainIsDrawn && aside}</Stack>
    </div>
  );
}
