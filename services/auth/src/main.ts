import { runService } from '@tunlo/service-kit/service';
import { authService } from './service.ts';

runService(authService);
