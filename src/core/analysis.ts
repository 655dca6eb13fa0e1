import { rulesOff } from './checks/choices';
import { type Sifted, sifted } from './checks/dismissed';
import type { Checker } from './checks/finding';
import type { Rule } from './checks/rule';
import { RULES } from './checks/rules';
import { runRules } from './checks/run-rules';
import { pins } from './events/pins';
import type { Project } from './project/project';
import { readProject } from './project/read-project';
import { isDated, isInEnglish } from './project/scene';
import type { Folder, Notice, Notify } from './text/source';
import { counted, listed } from './text/wording';

export interface Analysis extends Sifted {
  project: Project;
  /** The rules that ran. */
  rules: readonly Rule[];
  /** The gravest first. */
  notices: readonly Notice[];
}

/** Which rules to run. All of them unless given. */
export interface Scope {
  only?: Checker;
  /** False gives a quick answer from dates and structure alone. */
  prose?: boolean;
}

/** False if most of the book is not English, where rules about sentences would only misread. */
function isEnglish({ scenes }: Project, notify: Notify): boolean {
  const foreign = scenes.filter((scene) => !isInEnglish(scene));
  const isMostly = foreign.length * 2 > scenes.length;
  if (foreign.length > 0) {
    const message = isMostly
      ? 'The prose is not in English, so the rules that read sentences were skipped. Dates and structure were checked.'
      : `The prose of ${listed(
          foreign.map(({ id }) => id),
          5,
        )} is not in English, so only dates and structure were checked there.`;
    notify({ level: 'WARNING', message });
  }
  return !isMostly;
}

function rulesFor(project: Project, { only, prose = true }: Scope, notify: Notify): Rule[] {
  const off = rulesOff.read(project.settings, notify);
  if (off.length > 0) {
    notify({
      level: 'INFO',
      skipped: true,
      message: `Switched off for this book, so not checked: ${listed(off)}.`,
    });
  }
  const readsProse = isEnglish(project, notify) && prose;
  return RULES.filter(
    (rule) =>
      !off.includes(rule.id) &&
      (!only || rule.checker === only) &&
      (readsProse || !rule.readsProse),
  );
}

function datedCount({ scenes }: Project): Notice {
  const inferred = scenes.filter(({ date }) => date?.source === 'inferred').length;
  const dated = scenes.filter(isDated).length - inferred;
  const undated = scenes.length - dated;
  const counts = `${counted(dated, 'scene is', 'scenes are')} dated and ${counted(undated, 'is', 'are')} undated.`;
  const worked = inferred
    ? ` A date was worked out for ${inferred === undated ? 'each' : inferred} of those.`
    : '';
  const rest =
    undated > inferred
      ? ' A scene with no date is not checked against the calendar; a “date:” line in its frontmatter dates it.'
      : '';
  return { level: 'INFO', message: counts + worked + rest, skipped: undated > inferred };
}

const LEVELS: Notice['level'][] = ['ERROR', 'WARNING', 'INFO'];

export function gravestFirst(notices: readonly Notice[]): Notice[] {
  const distinct = new Map(notices.map((notice) => [`${notice.file}\0${notice.message}`, notice]));
  return [...distinct.values()].sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

/** Reads a folder and checks it. The same folder gives the same result, whatever came before. */
export function analyse(folder: Folder, scope: Scope = {}): Analysis {
  const project = readProject(folder, { prose: scope.prose });
  const notices = [...project.notices];
  const notify: Notify = (notice) => void notices.push(notice);
  const damagedPins = pins.fault(project.settings);
  if (damagedPins) notify(damagedPins);
  const rules = rulesFor(project, scope, notify);
  const found = runRules(project, rules, notify);
  if (project.scenes.length > 0 && scope.only !== 'canon') notify(datedCount(project));

  const { findings, dismissed } = sifted(project, found, notify);
  if (dismissed.length > 0) {
    const message = `${counted(dismissed.length, 'problem is', 'problems are')} dismissed in throughline.json, and not listed.`;
    notify({ level: 'INFO', message });
  }
  return { project, rules, findings, dismissed, notices: gravestFirst(notices) };
}
