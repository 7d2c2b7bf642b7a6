export { StepTwoScreen as default } from '../../../features/account/step-two-screen.tsx';
