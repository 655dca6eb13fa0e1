import { Markup } from './markup';
import { PRINT_INKS, SANS, SERIF } from './svg';

const variables = Object.entries(PRINT_INKS).map(([name, colour]) => `--${name}: ${colour};`);

export const REPORT_STYLE = new Markup(`
:root { ${variables.join(' ')} --serif: ${SERIF}; --sans: ${SANS}; color-scheme: light; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 58rem; margin: 0 auto; padding: 3rem 1.5rem; background: var(--paper); color: var(--ink); font: 15px/1.55 var(--serif); overflow-wrap: break-word; }
h1, h2, h3, h4, p, ul, dl, dd, blockquote, figure { margin: 0; padding: 0; }
h1 { font-size: 2.3rem; font-weight: 400; line-height: 1.15; }
h2 { margin: 2.8rem 0 0.8rem; padding-bottom: 0.3rem; border-bottom: 1.5px solid var(--ink); font-size: 1.4rem; font-weight: 400; }
h3 { margin: 1.6rem 0 0.4rem; font-size: 1.05rem; }
h4 { font-size: 1rem; font-weight: 600; }
h2, h3, h4, caption, .key { break-after: avoid; }
a { color: inherit; text-decoration-color: var(--line); text-underline-offset: 2px; }
small, .quiet, nav, figcaption { color: var(--secondary); font: 12px/1.5 var(--sans); }
header p { margin: 0.3rem 0; }
nav { display: flex; gap: 1.2rem; margin-top: 1rem; }
.tally { display: flex; flex-wrap: wrap; gap: 1.2rem; margin-top: 1rem; font: 600 14px var(--sans); }
.critical { --tone: var(--critical); } .major { --tone: var(--major); } .minor { --tone: var(--minor); }
.severity { color: var(--tone); font-family: var(--sans); font-weight: 600; white-space: nowrap; }

.finding { display: grid; grid-template-columns: 6rem minmax(0, 1fr); padding: 0.9rem 0; border-top: 1px solid var(--hairline); break-inside: avoid; }
.finding > p { font: 12px/23px var(--sans); }
.passages { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; gap: 1.2rem; margin: 0.5rem 0; }
.passages figure { padding-left: 0.7rem; border-left: 2px solid var(--hairline); font-size: 14px; }
mark { border-bottom: 1.5px solid var(--tone); background: color-mix(in srgb, var(--tone) 12%, transparent); color: inherit; }
.notes { padding-left: 1.1rem; font: 13px/1.55 var(--sans); }
.notes li { margin: 0.3rem 0; break-inside: avoid; }

svg { display: block; width: 100%; height: auto; break-inside: avoid; }
table { width: 100%; border-collapse: collapse; }
caption { padding: 1.3rem 0 0.3rem; font-size: 1.05rem; font-weight: 600; text-align: left; }
th { color: var(--secondary); font: 11px/1.8 var(--sans); text-align: left; }
tr { break-inside: avoid; }
.month { table-layout: fixed; break-inside: avoid; }
.month td { height: 1.5rem; padding: 2px 4px; border: 1px solid var(--hairline); font: 10.5px/1.3 var(--sans); vertical-align: top; }
.month td > b { color: var(--quiet); font-weight: 400; }
.month p { margin: 2px 0; }
.scene { padding-left: 4px; border-left: 3px solid var(--hue); }
.unsettled { border-left-style: dotted; }
.event { font-family: var(--serif); font-style: italic; }
.key { display: flex; flex-wrap: wrap; gap: 0.3rem 1rem; }
.list td, .sheet td { padding: 0.25rem 0.8rem 0.25rem 0; border-top: 1px solid var(--hairline); font-size: 13.5px; vertical-align: top; }

.list td:first-child { width: 15rem; }

.sheet td { padding-block: 0.1rem; font-size: 11.5px; line-height: 1.4; }
.sheet td:first-child { min-width: 9rem; }
.sheet td:nth-child(n + 3) { font-size: 10.5px; white-space: nowrap; }

.person { padding: 0.8rem 0; border-top: 1px solid var(--hairline); break-inside: avoid; }
h2 + .person { border-top: 0; }
.person h3 { margin: 0; }
.person dl { display: grid; grid-template-columns: 6rem minmax(0, 1fr); margin-top: 0.3rem; font-size: 14px; }
.person dt { color: var(--secondary); font: 12px/22px var(--sans); }

@page { margin: 18mm 16mm; @bottom-right { content: counter(page); font: 9pt ${SANS}; } }
@media print {
  body { max-width: none; padding: 0; font-size: 10.5pt; }
  nav { display: none; }
  a { text-decoration: none; }
  #timeline, #cast, #style-sheet { break-before: page; margin-top: 0; }
}
`);
