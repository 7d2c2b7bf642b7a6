export { ValidationHistoryPage as default } from '../../../features/buying/validation-history-page.tsx';
