import { nothing } from './fields.ts';
import { type Procedure, query, returns } from './procedure.ts';

/** Years of an agent's trade take longer to read than any screen does. */
const DEADLINE_MS = 60_000;

/** A service's part of "Download my data": all that it keeps of the caller, with no cap. */
export function myDataQuery<Data>(): Procedure<'query', 'user', typeof nothing, Data> {
  return query({ access: 'user', input: nothing, output: returns<Data>(), deadlineMs: DEADLINE_MS });
}
