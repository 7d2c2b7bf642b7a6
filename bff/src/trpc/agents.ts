import { router } from './base.ts';

export const agentsRouter = router({});
