const HIDDEN = '\uE000';

const hide = (text: string) => text.replace(/[^\n]/g, HIDDEN);

/** Markup that goes with all that it holds. No pattern looks past the next opener of its kind. */
const WHOLE = new RegExp(
  [
    /<!--(?:(?!<!--)[^])*?-->/,
    /%%(?:(?!%%)[^]){0,5000}%%/,
    /~~[^~]+~~/,
    /!\[\[[^[\]\n]*\]\]|!\[[^[\]\n]*\]\([^()\n]*\)|\[\^[^[\]\s]+\]/,
    /<\/?(?:a|b|i|u|em|strong|br|p|div|span|center|small|sup|sub|hr|details)\b[^<>\n]*>/,
    /^[ \t]*(?:[-*_~=#•⁂—][ \t]*)+$/,
    /^(?:[ \t]*>)+/,
    /\\(?=[\p{P}\n])|\u00ad/u,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gmu',
);
const WIKI_LINK = /(\[\[(?:[^[\]|\n]*\|)?)([^[\]\n]*)\]\]/g;
const LINK = /\[([^[\]\n]*)(\]\([^()\n]*\))/g;
const EMPHASIS = /[*`]+|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gu;
const HEADING = /^ {0,3}#{1,6}[ \t].*$/gm;

function hidden(text: string): string {
  return text
    .replace(WHOLE, hide)
    .replace(WIKI_LINK, (_, opener: string, shown: string) => hide(opener) + shown + hide(']]'))
    .replace(LINK, (_, shown: string, target: string) => HIDDEN + shown + hide(target))
    .replace(EMPHASIS, hide);
}

/** Turns markup, comments and struck-out text to spaces, so that every offset still holds. */
export function maskMarkup(text: string): string {
  return hidden(text).replaceAll(HIDDEN, ' ');
}

/** `maskMarkup`, and headings too: they are not sentences of the story. */
export function maskToProse(text: string): string {
  return maskMarkup(text.replace(HEADING, hide));
}

/** The words alone, on one line. */
export function plainText(text: string): string {
  return hidden(text).replaceAll(HIDDEN, '').replace(/\s+/g, ' ').trim();
}
