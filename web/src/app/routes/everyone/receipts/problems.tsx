export { ProblemsScreen as default } from '../../../../features/everyone/disputes/problems-screen.tsx';
