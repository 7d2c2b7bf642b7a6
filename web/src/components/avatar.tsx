import type { ReactNode } from 'react';
import styles from './avatar.module.css';

/** A letter with its tone marks, so that Ọ́ stays whole. */
const firstLetter = /[\p{L}\p{N}]\p{M}*/u;

export function Avatar({ name, size = 40 }: { name: string; size?: number }): ReactNode {
  const initials = name.split(/\s+/, 2).map((word) => firstLetter.exec(word)?.[0]);
  return (
    <span
      className={styles.avatar}
      style={{ width: size, height: size, fontSize: size * 0.38 }}
      data-initials={initials.join('')}
      aria-hidden
    />
  );
}
