import type { NoteLine, Section } from '../../formats/markdown/notes';
import type { Table } from '../../formats/markdown/tables';
import { GIVEN_NAMES } from '../../prose/lexicon/lexicon';
import { isNameLine, withRowForEach } from './entry-layouts';
import { isHeadingWord, looksLikeName, undecorated } from './names';
import { isRelationshipTable } from './relationships';
import { topicOf } from './topic';

export const nameLineOf = (section: Section) => section.lines.find(isNameLine);

export function hasPersonalFields(section: Section): boolean {
  const personal = ['age', 'role', 'physical', 'personality', 'want', 'born'];
  return section.lines.some(({ ownLabel }) =>
    personal.includes(topicOf(ownLabel?.value ?? '') ?? ''),
  );
}

export function isFullName(title: string): boolean {
  const { name } = undecorated(title);
  return (
    name.includes(' ') &&
    !/^(the|house|clan|team) /i.test(name) &&
    looksLikeName(name) &&
    !topicOf(name)
  );
}

/** People slip between levels of heading, so an entry may stand under another person's. */
export function isSomeoneElse(section: Section): boolean {
  return isFullName(section.title) && hasPersonalFields(section);
}

/** A full name under a name makes the upper one a group: "House Varn" over "Odile Varn". */
export function headsPeople(section: Section): boolean {
  if (section.level > 1 && section.lines.length > 0 && isFullName(section.title)) return false;
  const people = section.children.filter((child) => {
    const { name } = undecorated(child.title);
    return (
      looksLikeName(name) &&
      !topicOf(name) &&
      (hasPersonalFields(child) || nameLineOf(child) || headsPeople(child))
    );
  });
  // A person's own subheadings nearly always include one such as "Appearance" or "Background".
  const names = section.children.map(({ title }) => undecorated(title).name);
  const areAllNames =
    names.some(looksLikeName) && !names.some((name) => isHeadingWord(name) || topicOf(name));
  const isOnlyAHeading =
    areAllNames && (section.lines.length === 0 || (names.length > 2 && section.lines.length === 1));
  return (people.length > 0 || isOnlyAHeading) && !hasPersonalFields(section);
}

export const nameColumnOf = ({ headers }: Table) =>
  headers.findIndex((header) => /^(name|character|who|person)s?$/i.test(header));

/** "Children", over a row for each child. A person's own table of relatives comes after their fields. */
function tabulatesPeople(section: Section): boolean {
  const isCast = (table: Table) =>
    nameColumnOf(table) >= 0 && table.rows.length > 1 && !isRelationshipTable(table);
  return (
    section.tables.map(withRowForEach).some(isCast) &&
    !hasPersonalFields(section) &&
    !(isFullName(section.title) && section.lines.length > 0)
  );
}

export function namesPerson(section: Section, inGroup: boolean): boolean {
  const { name } = undecorated(section.title);
  const isPlainWord = /^(?:The )?\p{L}+s$/u.test(name) && !GIVEN_NAMES.has(name.toLowerCase());
  const bullets = section.lines.filter(
    ({ depth, ownLabel }) =>
      depth === 1 &&
      ownLabel &&
      (ownLabel.value.includes(' ') ||
        (isPlainWord && GIVEN_NAMES.has(ownLabel.value.toLowerCase()))) &&
      !topicOf(ownLabel.value) &&
      looksLikeName(undecorated(ownLabel.value).name),
  );
  const listsOthers =
    bullets.length >= 2 && bullets.length * 2 > section.lines.length && !hasPersonalFields(section);
  if (tabulatesPeople(section)) return false;
  // Many a narrator is never named.
  if (/^(?:the )?narrator$/i.test(name))
    return (
      section.lines.length > 0 && !nameLineOf(section) && !listsOthers && !headsPeople(section)
    );
  if (!name || listsOthers || isHeadingWord(name) || topicOf(name) || headsPeople(section))
    return false;
  return (
    looksLikeName(name) || hasPersonalFields(section) || (inGroup && name.split(' ').length <= 4)
  );
}

export function opensWithName({ ownLabel, depth }: NoteLine, typed: NoteLine): boolean {
  const { name } = undecorated(ownLabel?.value ?? '');
  // Any sentence may open with one capital word and a comma, but seldom a bullet in a list of people.
  const isSetOff =
    typed.ownLabel !== undefined || ownLabel?.bold === true || depth > 0 || name.includes(' ');
  return isSetOff && !topicOf(name) && looksLikeName(name);
}
