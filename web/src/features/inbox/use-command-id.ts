import { useRef } from 'react';
import { newCommandId } from '../../lib/retry.ts';

interface CommandIds {
  /** The same for the same content, so that sending again after a lost reply stores nothing twice. */
  idFor: (content: unknown) => string;
  /** Once a message has arrived, the same words are a new message. */
  forget: () => void;
}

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
