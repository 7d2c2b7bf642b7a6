export { PendingPage as default } from '../../../../features/agent/buying/pending-page.tsx';
