export const TODAY_PATH = '/dashboard/today';
export const SUMMARY_PATH = `${TODAY_PATH}/summary`;
