import { isDeepStrictEqual } from 'node:util';

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** An item of a list is known by its id, or a line by its product. Any other is known by its contents. */
function identityOf(item: unknown): unknown {
  return isFields(item) ? (item.id ?? item.productId ?? item) : item;
}

function merge(stored: unknown, known: unknown, next: unknown): unknown {
  if (isDeepStrictEqual(stored, known)) return next;
  if (isFields(stored) && isFields(known) && isFields(next)) return keepUnknownFields(stored, known, next);
  if (!Array.isArray(stored) || !Array.isArray(known) || !Array.isArray(next)) return next;
  return next.map((item: unknown): unknown => {
    const place = known.findIndex((each: unknown) => isDeepStrictEqual(identityOf(each), identityOf(item)));
    return merge(stored[place], known[place], item);
  });
}

/**
 * The `next` row, with the fields that a newer release put in the `stored` one, at any depth. `known` is all that
 * this release can read of the stored row. A field goes when the object that holds it does.
 */
export function keepUnknownFields<Row extends Fields>(stored: Fields, known: Fields, next: Row): Row {
  const unknown = Object.entries(stored).filter(([name]) => !(name in known));
  const written = Object.entries(next).map(([name, value]) => [
    name,
    merge(stored[name], known[name], value),
  ]);
  return Object.fromEntries([...unknown, ...written]);
}
