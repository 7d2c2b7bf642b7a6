export { RecoveryScreen as default } from '../../../features/account/recovery-screen.tsx';
