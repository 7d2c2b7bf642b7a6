export { LoginScreen as default } from '../../../../features/everyone/account/login-screen.tsx';
