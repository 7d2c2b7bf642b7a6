import { prepare } from './prepare.js';
import { fail } from './steps.js';

await prepare().catch(fail);
