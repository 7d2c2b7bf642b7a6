import { runService } from '@tunlo/service-kit/service';
import { agentService } from './service.ts';

runService(agentService);
