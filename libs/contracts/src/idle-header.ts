/** On the web client's calls: the seconds since anyone touched the page. It tells its own refreshes from activity. */
export const IDLE_HEADER = 'x-tunlo-idle-seconds';
