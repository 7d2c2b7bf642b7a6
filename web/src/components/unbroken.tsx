import type { ReactNode } from 'react';
import styles from './unbroken.module.css';

/** Keeps a number or a span of hours on one line. Non-breaking hyphens would spoil a copy of it. */
export function Unbroken({ word, children: sentence }: { word: string; children: string }): ReactNode {
  const start = sentence.lastIndexOf(word);
  if (start < 0) return sentence;
  return (
    <>
      {sentence.slice(0, start)}
      <strong className={styles.word}>{word}</strong>
      {sentence.slice(start + word.length)}
    </>
  );
}
