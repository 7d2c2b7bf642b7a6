import type { ReactNode } from 'react';
import { Card } from '../card.tsx';
import { Stack } from '../layout.tsx';
import styles from './paper.module.css';
import { Printing } from './printing.tsx';
import { type Message, ShareButton } from './share-button.tsx';

interface PaperProps {
  /** What sharing it sends. */
  message: Message;
  /** Links to what goes with it. They are not printed. */
  related?: ReactNode;
  /** A `Sheet`. */
  children: ReactNode;
}

/** A document on the screen, with the buttons that share and print it. */
export function Paper({ message, related, children }: PaperProps): ReactNode {
  return (
    <div className={styles.screen}>
      <Card>{children}</Card>
      <Stack gap="sm">
        <ShareButton message={message} />
        <Printing>{children}</Printing>
        {related}
      </Stack>
    </div>
  );
}
