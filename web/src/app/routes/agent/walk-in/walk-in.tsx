export { WalkInScreen as default } from '../../../../features/agent/walk-in/walk-in-screen.tsx';
