export { HistoryScreen as default } from '../../../features/selling/history-screen.tsx';
