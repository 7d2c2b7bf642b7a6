import { router } from './base.ts';

export const accountRouter = router({});
