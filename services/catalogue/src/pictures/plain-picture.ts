import { IMAGE_PATH } from '@tunlo/contracts/catalogue/product';
import { pictureOf } from './prepare.ts';

const TIED_SACK = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 120">
<path d="M0 0h160v120H0z" fill="#f4efe4"/>
<ellipse cx="80" cy="104" rx="48" ry="7" fill="#e4dcc9"/>
<path d="M70 40L60 18q20 7 40 0L90 40q30 22 26 52-2 13-36 13T44 92q-4-30 26-52" fill="#d29b57"/>
<rect x="66" y="36" width="28" height="7" rx="3.5" fill="#7a4f24"/>
</svg>`;

/** Stands for a product until it is given a picture of its own. */
export const plainPicture = pictureOf('image/svg+xml', Buffer.from(TIED_SACK));
export const plainImage = IMAGE_PATH + plainPicture.hash;
