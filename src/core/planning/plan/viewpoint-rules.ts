import { parseJson } from '../../formats/json';
import type { CanonLine } from '../../project/canon';
import type { Project } from '../../project/project';
import { STATE_FILES } from '../../project/state';
import { canonName, peopleIn } from '../events/names';

/** What the writer has laid down about point of view. */
export interface ViewpointRules {
  /** "first person", "third person limited" or "third person omniscient". */
  manner: string;
  /** Who is said to have a viewpoint. */
  holders: readonly string[];
  /** Whoever canon calls the narrator or the diarist. */
  narrator: string | undefined;
  /** The style file lists them, so nobody else has one. */
  isExhaustive: boolean;
  /** Undefined where nothing says how many viewpoints there are. */
  count: 'one' | 'several' | undefined;
  /** The viewpoints take turns by chapter or by scene. */
  rotation: 'chapter' | 'scene' | undefined;
}

export const POV_LABEL = /\b(pov|viewpoints?|points? of view|narrat(or|ed by))\b/i;
const HOLDS_ONE = /\b(pov|viewpoint|point of view|narrator|diarist)\b/i;
const TELLS_IT = /\b(narrator|diarist|(sole|only) (pov|viewpoint))\b/i;
const HOLDS_NONE = /\b(no|not|never|without)\b[^.;]*\b(pov|viewpoint|point of view|narrator)\b/i;
const SEVERAL = /\b(multi\w*|dual|several|alternat\w+|rotat\w+|omniscient|journals|letters)\b/i;

const MANNERS: readonly (readonly [RegExp, string])[] = [
  [/omniscient/i, 'third person omniscient'],
  [/^first$|first[ _-]person/i, 'first person'],
  [/^second$|second[ _-]person/i, 'second person'],
  [/third/i, 'third person limited'],
];

/** Every setting of the style file that is about viewpoint, as words. */
function styleSettings({ folder }: Project): [key: string, text: string][] {
  const file = folder.files.get(STATE_FILES.style);
  return ((file && parseJson(file).root?.entries) ?? [])
    .filter(([key]) => /pov|viewpoint|narrator/i.test(key))
    .map(([key, { value }]) => [
      key,
      JSON.stringify(value)
        .replace(/["[\]{}_]/g, ' ')
        .trim(),
    ]);
}

export function viewpointRules(project: Project): ViewpointRules {
  const { canon, outline, state, format } = project;
  const wholly = ({ label, text }: CanonLine) => `${label} ${text}`.trim();
  const notes = [...(outline?.fields ?? []), ...canon.constraints, ...canon.premise]
    .map(wholly)
    .filter((text) => POV_LABEL.test(text) || /\b(first|third)[ -]person|told in/i.test(text));
  const settings = styleSettings(project);
  const flag = settings.find(([key]) => /multi/i.test(key))?.[1];
  const styled = settings.map(([, text]) => text);
  const namedIn = (texts: readonly string[]) => [
    ...new Set(texts.flatMap((text) => peopleIn(project, text)).map(({ name }) => name)),
  ];
  const cast = canon.characters.filter(({ lines }) =>
    lines.some(
      (line) =>
        HOLDS_ONE.test(wholly(line)) &&
        !HOLDS_NONE.test(wholly(line)) &&
        !/^(no|false)\b/i.test(line.text),
    ),
  );
  const listed = namedIn(styled);
  const inCanon = [...namedIn(notes), ...cast.map(({ name }) => canonName(project, name))];
  const said = [...styled, ...notes];
  const manner =
    [state.style.pov ?? '', ...notes]
      .flatMap((text) => MANNERS.find(([pattern]) => pattern.test(text))?.[1] ?? [])
      .at(0) ?? (format === 'diary' ? 'first person' : 'third person limited');

  const turns = said.find((text) => /alternat|rotat/i.test(text));
  const isSeveral = flag === 'true' || listed.length > 1 || said.some((text) => SEVERAL.test(text));
  const isSingle =
    flag === 'false' || listed.length === 1 || styled.some((text) => /single/i.test(text));
  const isOneVoice =
    state.style.pov === 'first' ||
    format === 'diary' ||
    notes.some((text) => /\bsingle\b/i.test(text));
  return {
    manner,
    holders: listed.length > 0 ? listed : [...new Set(inCanon)],
    narrator: cast.find(({ lines }) => lines.some((line) => TELLS_IT.test(wholly(line))))?.name,
    isExhaustive: listed.length > 0,
    count: isSingle ? 'one' : isSeveral ? 'several' : isOneVoice ? 'one' : undefined,
    rotation:
      turns === undefined
        ? undefined
        : /chapter/i.test(turns) || !/scene/i.test(turns)
          ? 'chapter'
          : 'scene',
  };
}
