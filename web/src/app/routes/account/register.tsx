export { StepOneScreen as default } from '../../../features/account/step-one-screen.tsx';
