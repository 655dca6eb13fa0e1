/** How a scene is told, as writers note it beside who tells it. */
export const MANNER =
  /\b(?:(?:first|second|third|1st|2nd|3rd)[ -]person|close (?:third|3rd)|limited|omniscient|tense)\b/i;

/** The name in "Ida Thorn (close third)" or "Ida Thorn, first person". */
export function withoutManner(viewpoint: string): string {
  const at = viewpoint.search(/[(,;]| [–—-] /);
  return at > 0 && MANNER.test(viewpoint.slice(at)) ? viewpoint.slice(0, at).trim() : viewpoint;
}
