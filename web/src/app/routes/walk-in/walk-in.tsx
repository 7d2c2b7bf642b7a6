export { WalkInScreen as default } from '../../../features/walk-in/walk-in-screen.tsx';
