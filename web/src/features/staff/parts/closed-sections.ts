import { createContext, use } from 'react';
import { type Section, sectionOf } from '../paths.ts';

/** The sections of the console that the user's role does not open. */
export const ClosedSections = createContext<readonly Section[]>([]);

/** Tells whether a link is worth showing: one into a closed section would only lead back to To do. */
export function useMayOpen(): (path: string) => boolean {
  const closed = use(ClosedSections);
  return (path) => !closed.some((section) => section === sectionOf(path));
}
