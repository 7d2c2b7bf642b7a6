/** Leads on to the first screen of whoever is signed in. The installed app opens here. */
export const START_PATH = '/dashboard/start';
