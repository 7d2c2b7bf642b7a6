import { mongo } from 'mongoose';

const OUTAGES =
  /^Mongo(ose)?(Network|NetworkTimeout|ServerSelection|OperationTimeout|NotConnected|WaitQueueTimeout)Error$|PoolCleared/;
const PASSING_LABELS = ['TransientTransactionError', 'UnknownTransactionCommitResult', 'RetryableWriteError'];
/** The server is shutting down, is not or is no longer the primary, or ran out of time waiting for another's write. */
const PASSING_CODES: readonly unknown[] = [50, 91, 189, 262, 290, 10107, 11600, 11601, 11602, 13435, 13436];
/** The driver passes Node's own error on when it writes to a connection that has just ended. */
const BROKEN_SOCKET_CODES: readonly unknown[] = ['EPIPE', 'ECONNRESET'];

/** The database could not be used just now. Nothing is wrong with what was asked of it. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Error && OUTAGES.test(error.name)) return true;
  if (error instanceof Error && 'code' in error && BROKEN_SOCKET_CODES.includes(error.code)) return true;
  if (!(error instanceof mongo.MongoError)) return false;
  // `insertMany` and `bulkWrite` wrap whatever went wrong, and the wrapper has neither its name nor its labels.
  if (error instanceof mongo.MongoServerError && isOutage(error.errorResponse)) return true;
  return (
    PASSING_CODES.includes(error.code) || PASSING_LABELS.some((label: string) => error.hasErrorLabel(label))
  );
}

/** A unique index refused a write; with `field`, an index on that field. Catch it outside the transaction. */
export function isDuplicateKey(error: unknown, field?: string): boolean {
  if (!(error instanceof mongo.MongoServerError) || error.code !== 11000) return false;
  return field === undefined || field in (error.keyPattern ?? {});
}
