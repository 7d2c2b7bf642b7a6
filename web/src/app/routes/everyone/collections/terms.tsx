export { TermsScreen as default } from '../../../../features/everyone/collections/terms-screen.tsx';
