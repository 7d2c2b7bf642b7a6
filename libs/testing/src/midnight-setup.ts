import { beforeAll, expect } from 'vitest';
import { clearOfMidnight, MIDNIGHT_TIMEOUT_MS } from './midnight.ts';

beforeAll(() => clearOfMidnight(expect.getState().testPath ?? ''), MIDNIGHT_TIMEOUT_MS);
