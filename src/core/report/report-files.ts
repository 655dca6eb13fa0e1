import type { Analysis } from '../analysis';
import { type Checker, SEVERITIES } from '../checks/finding';
import { capitalised, counted } from '../text/wording';
import { checkersIn, reportOf } from './reports';
import type { Issue, Report } from './schema';

/** The writer's words stay words, whatever marks they hold. */
export function markdownText(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*[\]<>|~&#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
}

function issueLines({ description, scene_id, location, evidence, suggestion }: Issue): string[] {
  const facts = {
    Where: `${scene_id}, ${location.file}, line ${location.line}`,
    Expected: evidence.expected,
    Found: evidence.found,
    Source: evidence.source,
    Suggestion: suggestion,
  };
  const bullets = Object.entries(facts).map(
    ([label, text]) => `- **${label}:** ${markdownText(text)}`,
  );
  return [`### ${markdownText(description)}`, '', ...bullets, ''];
}

function summaryMarkdown({ project, notices }: Analysis, reports: readonly Report[]): string {
  const passed = reports.every(({ summary }) => summary.passed);
  const issues = reports.flatMap((report) => report.issues);
  const bySeverity = SEVERITIES.flatMap((severity) => {
    const own = issues.filter((issue) => issue.severity === severity);
    return own.length
      ? [`## ${capitalised(severity.toLowerCase())}`, '', ...own.flatMap(issueLines)]
      : [];
  });
  const noticeLines = notices.map(
    ({ level, message }) => `- **${capitalised(level.toLowerCase())}:** ${markdownText(message)}`,
  );
  return [
    `# Continuity check: ${markdownText(project.title)}`,
    '',
    `${passed ? 'Passed' : 'Not passed'}, with ${counted(issues.length, 'problem')}. Checked at ${reports[0]?.timestamp}.`,
    '',
    '| Checker | Scenes checked | Critical | Major | Minor |',
    '| --- | --: | --: | --: | --: |',
    ...reports.map(
      ({ checker, scenes_checked, summary: { critical, major, minor } }) =>
        `| ${[checker, scenes_checked, critical, major, minor].join(' | ')} |`,
    ),
    '',
    ...bySeverity,
    ...(notices.length ? ['## Not checked, and other notices', '', ...noticeLines, ''] : []),
  ].join('\n');
}

/** The files of one saved report. */
export function reportFiles(
  analysis: Analysis,
  now: Date,
  only?: Checker,
): { file: string; text: string }[] {
  const reports = checkersIn(only).map((checker) => ({
    checker,
    report: reportOf(analysis, checker, now),
  }));
  return [
    ...reports.map(({ checker, report }) => ({
      file: `${checker}_check.json`,
      text: `${JSON.stringify(report, null, 2)}\n`,
    })),
    {
      file: 'summary.md',
      text: summaryMarkdown(
        analysis,
        reports.map(({ report }) => report),
      ),
    },
  ];
}
