import { type Finding, SEVERITIES, type Severity } from '../../checks/finding';
import { fileAt } from '../../edits/change-set';
import { groupedBy } from '../../text/grouping';
import { type Almanac } from '../../story/almanac';
import { excerptOf } from '../../text/excerpt';
import { locate } from '../../text/location';
import { baseName } from '../../text/paths';
import type { Folder, Span } from '../../text/source';
import { capitalised } from '../../text/wording';
import { type Markup, markup } from './markup';

const SHAPES: Record<Severity, string> = { CRITICAL: '◆', MAJOR: '▲', MINOR: '○' };
const BASES: Record<Finding['basis'], string> = {
  rule: '',
  inference: ' This rests on a date that was worked out, not written.',
  model: ' A language model suggested this.',
};
const REACH = 220;

export function severityMarkup(severity: Severity, text = ''): Markup {
  const name = severity.toLowerCase();
  return markup`<span class="severity ${name}" title="${capitalised(name)}">${SHAPES[severity]}${text && ` ${text}`}</span>`;
}

export function tallyMarkup(findings: readonly Finding[]): Markup[] {
  const bySeverity = groupedBy(findings, ({ severity }) => severity);
  return SEVERITIES.flatMap((severity) => {
    const count = bySeverity.get(severity)?.length;
    return count ? severityMarkup(severity, `${count} ${severity.toLowerCase()}`) : [];
  });
}

function passageMarkup(folder: Folder, span: Span, label: string): Markup {
  const file = fileAt(folder, span.file);
  const { before, marked, after } = excerptOf(file.text, span, REACH);
  return markup`<figure><blockquote>${before}<mark>${marked}</mark>${after}</blockquote><figcaption>${label} · ${baseName(span.file)}, line ${locate(file, span).line}</figcaption></figure>`;
}

function findingMarkup(folder: Folder, almanac: Almanac, finding: Finding, number: number): Markup {
  const { severity, description, span, related, suggestion, basis } = finding;
  const scene = almanac.scene(finding.sceneId);
  const others = related.filter((other) => folder.files.has(other.span.file)).slice(0, 1);
  return markup`<article class="finding ${severity.toLowerCase()}" id="finding-${finding.id}">
<p>${severityMarkup(severity, capitalised(severity.toLowerCase()))}<br><small>No. ${number}</small></p>
<div><h4>${description}</h4>
<div class="passages">${passageMarkup(folder, span, scene?.name ?? finding.sceneId)}${others.map((other) => passageMarkup(folder, other.span, other.label))}</div>
<p class="quiet">${suggestion}${BASES[basis]}</p></div>
</article>\n`;
}

/** The findings by chapter, numbered so that a writer and an editor can speak of them. */
export function findingsMarkup(
  folder: Folder,
  almanac: Almanac,
  findings: readonly Finding[],
): Markup[] {
  let number = 0;
  return Array.from(
    groupedBy(findings, ({ sceneId }) => almanac.scene(sceneId)?.chapter),
    ([chapter, members]) => {
      const title = almanac.scene(members[0]?.sceneId)?.chapterTitle;
      const heading =
        chapter !== undefined && markup`<h3>Chapter ${chapter}${title && `: ${title}`}</h3>\n`;
      return markup`${heading}${members.map((finding) => findingMarkup(folder, almanac, finding, ++number))}`;
    },
  );
}
