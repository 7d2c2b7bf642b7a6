/** Makes a text safe between tags, and in a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character: string): string => `&#${character.charCodeAt(0)};`);
}
