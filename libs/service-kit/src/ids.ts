import { v7 } from 'uuid';

/** Ids sort in the order in which they were made, so an index on one also serves "newest first". */
export function newId(): string {
  return v7();
}
