export { Directory as default } from '../../../../features/seller/directory/directory.tsx';
