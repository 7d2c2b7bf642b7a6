const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const INSTANT = '\\d{4}-\\d\\d-\\d\\dT[\\d:.]{12}Z';
const HASH = '\\b[0-9a-f]{32}\\b';
const STEP_MS = 5 * 60_000;

/** Gives the nth clone of a document. `swaps` has a stand-in for each of the words that the stencil was cut for. */
export type Stencil = <T>(n: number, swaps: Readonly<Record<string, string>>) => T;

/** An id or a hash as it appears in the nth clone of every document, so that the clones still refer to each other. */
export function nthId(id: string, n: number): string {
  return n.toString(16).padStart(8, '0') + id.slice(8);
}

/** Each clone has ids of its own, but for the `shared` ones, and is five minutes older than the one before. */
export function cutStencil(document: object, words: readonly string[], shared: ReadonlySet<string>): Stencil {
  const literals = words.map((word) => word.replace(/\W/g, '\\$&'));
  const pieces = JSON.stringify(document).split(
    new RegExp(`(${[...literals, UUID, INSTANT, HASH].join('|')})`),
  );

  function fill(hole: string, n: number): string {
    if (shared.has(hole)) return hole;
    return hole.endsWith('Z') ? new Date(Date.parse(hole) - n * STEP_MS).toISOString() : nthId(hole, n);
  }

  // JSON would make strings of them. They time a row's removal, so they are not made older either.
  const dates = Object.fromEntries(Object.entries(document).filter(([, value]) => value instanceof Date));

  return (n, swaps) => ({
    ...JSON.parse(
      pieces.map((piece, at) => (at % 2 === 0 ? piece : (swaps[piece] ?? fill(piece, n)))).join(''),
    ),
    ...dates,
  });
}
