export { PendingPage as default } from '../../../features/buying/pending-page.tsx';
