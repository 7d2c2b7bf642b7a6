/** The oldest browsers that run the app. `npm run check:browsers` holds the built files to them. */
export const oldest = { chrome: '80', ios: '14' };

export const buildTargets = Object.entries(oldest).map(([browser, version]) => browser + version);
