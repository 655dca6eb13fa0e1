import { wordsInBook } from '../../project/lookup';
import type { Analysis } from '../../analysis';
import { almanacOf, extentOf } from '../../story/almanac';
import { storyOf } from '../../story/story-of';
import { type SheetTable, sheetTables } from '../../style/tables';
import { skippedOf } from '../../text/source';
import { counted } from '../../text/wording';
import { gregorian } from '../../time/gregorian';
import { calendarMarkup } from './html-calendar';
import { castMarkup } from './html-cast';
import { findingsMarkup, tallyMarkup } from './html-findings';
import { REPORT_STYLE } from './html-style';
import { type Markup, markup } from './markup';
import { timelineMarkup } from './svg';

/** With its margin, about the width of the page at life size. */
const TIMELINE_WIDTH = 820;

interface Section {
  title: string;
  body: Markup | readonly Markup[] | false;
}

function tableMarkup({ title, columns, rows }: SheetTable): Markup {
  const head = columns.map((column) => markup`<th scope="col">${column}</th>`);
  const body = rows.map(
    (cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`,
  );
  return markup`<table class="sheet"><caption>${title}</caption><thead><tr>${head}</tr></thead>\n${body}</table>\n`;
}

function sectionsOf(analysis: Analysis): Section[] {
  const { project, findings, notices } = analysis;
  const story = storyOf(analysis);
  const almanac = almanacOf(story);
  const sheet = sheetTables(project);
  const nothingFound =
    project.scenes.length === 0 ? 'There is no scene to check yet.' : 'None in what was checked.';
  return [
    {
      title: 'Findings',
      body:
        findings.length > 0
          ? findingsMarkup(project.folder, almanac, findings)
          : markup`<p>${nothingFound}</p>`,
    },
    {
      title: 'Limits of this check',
      body:
        notices.length > 0 &&
        markup`<ul class="notes">${notices.map(({ message }) => markup`<li>${message}</li>\n`)}</ul>`,
    },
    { title: 'Timeline', body: story.scenes.length > 0 && timelineMarkup(story, TIMELINE_WIDTH) },
    { title: 'Calendar', body: almanac.busyDays.length > 0 && calendarMarkup(almanac) },
    {
      title: 'Cast',
      body: project.canon.characters.length > 0 && castMarkup(project, story, findings),
    },
    { title: 'Style sheet', body: sheet.length > 0 && sheet.map(tableMarkup) },
  ];
}

/** A continuity report for an editor: one file, with no script and nothing to fetch. */
export function htmlOf(analysis: Analysis, now: Date): string {
  const { project, findings, dismissed } = analysis;
  const sections = sectionsOf(analysis).filter(({ body }) => body);
  const idOf = (title: string) => title.toLowerCase().replaceAll(' ', '-');
  const today = gregorian.dayOf({
    year: now.getFullYear(),
    month: now.getMonth() + 1,
    day: now.getDate(),
  });
  const gaps = skippedOf(analysis.notices).length;
  const facts = [
    counted(project.scenes.length, 'scene'),
    counted(wordsInBook(project), 'word'),
    extentOf(almanacOf(storyOf(analysis))),
    gaps > 0 && `${counted(gaps, 'thing')} not checked (see Limits)`,
    dismissed.length > 0 && `${counted(dismissed.length, 'finding')} set aside by the writer`,
  ];
  return markup`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${project.title}: continuity report</title>
<style>${REPORT_STYLE}</style>
</head>
<body>
<header>
<p class="quiet">Continuity report · ${gregorian.format(today ?? 0, 'long')} · Throughline</p>
<h1>${project.title}</h1>
<p class="quiet">${facts.filter(Boolean).join(' · ')}</p>
<div class="tally">${tallyMarkup(findings)}</div>
<nav>${sections.map(({ title }) => markup`<a href="#${idOf(title)}">${title}</a>`)}</nav>
</header>
<main>
${sections.map(({ title, body }) => markup`<h2 id="${idOf(title)}">${title}</h2>\n${body}\n`)}</main>
</body>
</html>
`.text;
}
