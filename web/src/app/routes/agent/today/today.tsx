export { TodayScreen as default } from '../../../../features/agent/today/today-screen.tsx';
