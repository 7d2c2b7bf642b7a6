import { type Connection, Schema } from 'mongoose';
import { createSealer, keylessSealer, type Sealer, WrongKeyError } from '../sealer.ts';
import { type ServiceSettings, SetupError } from '../settings.ts';

export const KEY_CHECK = 'key_check';
const SAMPLE = 'tunlo';

type Sample = { _id: string; sealed: string; fingerprint: string };

const schema = new Schema<Sample>(
  { _id: String, sealed: String, fingerprint: String },
  { versionKey: false },
);

function opens(sealer: Sealer, sealed: string): boolean {
  try {
    return sealer.open(sealed) === SAMPLE;
  } catch (error) {
    if (error instanceof WrongKeyError) return false;
    throw error;
  }
}

/**
 * The service's sealer, if its keys are those of its database, which keeps a sample of their work. With other keys it
 * would start, and then fail on each old account number, and know no phone or printed receipt.
 */
export async function openSealer(db: Connection, settings: ServiceSettings): Promise<Sealer> {
  const { SEAL_KEY, OTHER_SEAL_KEYS: otherKeys, FINGERPRINT_KEY: fingerprintKey } = settings;
  if (!SEAL_KEY) return keylessSealer;
  const sealer = createSealer(SEAL_KEY, { otherKeys, fingerprintKey });
  const own = { sealed: sealer.seal(SAMPLE), fingerprint: sealer.fingerprint(SAMPLE) };
  const kept = await db
    .model(KEY_CHECK, schema)
    .findByIdAndUpdate('sample', { $setOnInsert: own }, { upsert: true, returnDocument: 'after' })
    .orFail()
    .lean();
  if (!opens(sealer, kept.sealed)) {
    throw new SetupError(
      `The database ${db.name} was sealed under another key than SEAL_KEY. Put that key in OTHER_SEAL_KEYS until \`tunlo reseal\` has run.`,
    );
  }
  if (kept.fingerprint !== own.fingerprint) {
    throw new SetupError(
      `The fingerprints in ${db.name} were made under another FINGERPRINT_KEY. Put it back; to change SEAL_KEY, use \`tunlo rotate\`.`,
    );
  }
  return sealer;
}
