import { useRef } from 'react';
import { newCommandId } from './retry.ts';

interface CommandIds {
  /** The same for the same content, so that sending again after a lost reply stores nothing twice. */
  idFor: (content: unknown) => string;
  /** Once it has arrived, the same content is a new command. */
  forget: () => void;
}

/** The id ends with the screen. One that outlasted it could take the next walk-in's 10 kg for a repeat of the last's. */
export function useCommandId(): CommandIds {
  const last = useRef<{ content: string; id: string }>(null);
  return {
    idFor(content: unknown): string {
      const text = JSON.stringify(content);
      if (last.current?.content !== text) last.current = { content: text, id: newCommandId() };
      return last.current.id;
    },
    forget(): void {
      last.current = null;
    },
  };
}
