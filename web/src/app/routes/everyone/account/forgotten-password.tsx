export { RecoveryScreen as default } from '../../../../features/everyone/account/recovery-screen.tsx';
