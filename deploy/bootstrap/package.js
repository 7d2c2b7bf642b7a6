import { prepare } from './prepare.js';
import { fail } from './steps.js';

// npm runs this to pack the package, or to install it from git. pnpm also runs it after each install in a
// checkout, which needs no build.
const isPnpm = process.env.npm_config_user_agent?.startsWith('pnpm');
if (!isPnpm || process.env.npm_lifecycle_event === 'prepack') await prepare().catch(fail);
