import * as z from 'zod';
import { email, text } from '../fields.ts';

export const contactForm = z.object({
  name: text({ max: 100, missing: 'notification.nameMissing' }),
  email: email('notification.emailMissing'),
  subject: text({ max: 150, missing: 'notification.subjectMissing' }),
  message: text({ max: 4000, missing: 'notification.messageMissing', paragraphs: true }),
});
