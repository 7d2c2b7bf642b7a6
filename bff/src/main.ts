import { runProcess } from '@tunlo/service-kit/process';
import { startBff } from './bff.ts';

runProcess('bff', () => startBff(process.env));
