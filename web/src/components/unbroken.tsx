import type { ReactNode } from 'react';
import styles from './unbroken.module.css';

/** Keeps a word that is to be copied on one line. Non-breaking hyphens would spoil the copy. */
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
