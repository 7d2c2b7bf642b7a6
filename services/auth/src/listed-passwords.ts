import { dictionary } from '@zxcvbn-ts/language-common';

/** In a file of its own, to be imported on demand: the package is CommonJS, and so has no named exports once bundled. */
export const listedPasswords: readonly string[] = dictionary['passwords-common'];
