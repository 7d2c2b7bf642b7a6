export const MAX_CHAT_LENGTH = 500;

/** For each of a chat's two people, so that neither can use up the other's turn. */
export const MAX_CHAT_MESSAGES = 100;
