export { ValidationHistoryPage as default } from '../../../../features/agent/buying/validation-history-page.tsx';
