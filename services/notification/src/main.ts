import { runService } from '@tunlo/service-kit/service';
import { notificationService } from './service.ts';

runService(notificationService);
