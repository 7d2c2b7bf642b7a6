export { SummaryScreen as default } from '../../../../features/agent/today/summary-screen.tsx';
