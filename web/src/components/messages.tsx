import type { Instant } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { When } from './figures.tsx';
import styles from './messages.module.css';

export interface Message {
  id: string;
  from: string;
  at: Instant;
  body: ReactNode;
}

/** What several people wrote, oldest first, each under its author's name. */
export function Messages({ messages }: { messages: Message[] }): ReactNode {
  if (messages.length === 0) return null;
  return (
    <ol className={styles.messages}>
      {messages.map(({ id, from, at, body }) => (
        <li key={id}>
          <p>
            <strong>{from}</strong>{' '}
            <span className="muted">
              <When at={at} />
            </span>
          </p>
          <div className={styles.body}>{body}</div>
        </li>
      ))}
    </ol>
  );
}
