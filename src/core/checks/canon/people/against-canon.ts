import type { Citation } from '../../../cast/notes';
import type { Sighting, Testimony } from '../../../cast/sightings';
import { sourceOf } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { sceneName } from '../../../project/scene';
import { excerptOf } from '../../../text/excerpt';
import type { Span } from '../../../text/source';
import { counted } from '../../../text/wording';
import type { Fix, Problem, Related, Severity } from '../../finding';
import { correcting } from '../../../edits/correction';
import { memoised } from '../../../text/memo';

/** Words to put in a span's place. */
export interface Mend {
  span: Span;
  word: string;
}

/** How a rule puts one disagreement between a passage and canon. */
export interface Charge {
  severity: Severity;
  /** Passages with one key make the same departure from the same fact. */
  key: string;
  description: string;
  /** What canon holds, as a sentence without its full stop. */
  expected: string;
  /** What else would put the scene right, to follow "or": "tell of the change earlier". */
  otherwise: string;
  inText?: Mend;
  inCanon?: Mend;
  characters?: readonly string[];
  basis?: Problem['basis'];
}

export const quoted = memoised(({ reading, claim }: Sighting): string => {
  const { before, marked, after } = excerptOf(reading.text, claim.range, 70);
  return `“${before}${marked}${after}”`;
});

export const passageOf = ({ span, scene }: Sighting): Related => ({
  span,
  label: sceneName(scene),
});

export function cited({ line }: Citation): string {
  return sourceOf({ ...line, topic: 'other' });
}

export function fixOf(
  project: Project,
  kind: Fix['kind'],
  label: string,
  mends: readonly Mend[],
): Fix[] {
  const edits = mends.flatMap(({ span, word }) => correcting(project.folder, span, word));
  return edits.length > 0 ? [{ kind, label, edits }] : [];
}

/** In this many scenes, with none for canon, the prose is likelier to be right than the notes. */
const SCENES_THAT_OUTVOTE_CANON = 2;

interface Case<Said> {
  said: Said;
  fact: Citation;
  charge: Charge;
}

function problemOf(project: Project, cases: readonly Case<Testimony>[]): Problem[] {
  const [first, ...rest] = cases;
  if (!first) return [];
  const { said, fact, charge } = first;
  const { sighting, person } = said;
  const { inText, inCanon } = charge;
  const isStale = rest.length > 0;
  const mends = cases.flatMap((each) => each.charge.inText ?? []);
  const change = isStale ? `Change ${counted(mends.length, 'passage')}` : 'Change';
  const textFix = fixOf(project, 'text', `${change} to “${mends[0]?.word}”`, mends);
  const canonFix = fixOf(
    project,
    'canon',
    `Update canon to “${inCanon?.word}”`,
    inCanon ? [inCanon] : [],
  );
  const typed =
    inText &&
    project.folder.files.get(inText.span.file)?.text.slice(inText.span.start, inText.span.end);
  const inScene = inText
    ? `Change “${typed}” to “${inText.word}”`
    : `Reword “${sighting.words}” to fit canon`;
  return [
    {
      type: 'character_fact',
      severity: charge.severity,
      sceneId: sighting.scene.id,
      description: isStale
        ? `${charge.description} The prose says so in ${counted(cases.length, 'passage')} and never otherwise, so canon may be out of date.`
        : charge.description,
      evidence: {
        expected: charge.expected,
        found: quoted(sighting),
        source: `${cited(fact)} > “${fact.line.text}”`,
      },
      suggestion: isStale
        ? `Update “${fact.words}” in canon to match the prose, or change all ${cases.length} passages.`
        : `${inScene}, or ${charge.otherwise}.`,
      span: sighting.span,
      related: [
        { span: fact.span, label: 'Canon' },
        ...rest.map((each) => passageOf(each.said.sighting)),
      ],
      fixes: isStale ? [...canonFix, ...textFix] : [...textFix, ...canonFix],
      subject: `${person.name} ${charge.key}`,
      characters: charge.characters ?? [person.name],
      basis: charge.basis,
    },
  ];
}

/** A finding for each passage that disagrees with canon, or one for all where they outvote it. */
export function againstCanon<Said extends Testimony>(
  project: Project,
  testimony: readonly Said[],
  chargeOf: (said: Said, fact: NonNullable<Said['fact']>) => Charge,
): Problem[] {
  const factKey = ({ person }: Said, { span }: Citation) =>
    `${person.name} ${span.file} ${span.start}`;
  const upheld = new Set(
    testimony.flatMap((said) =>
      said.verdict === 'agrees' && said.fact ? factKey(said, said.fact) : [],
    ),
  );
  const groups = new Map<string, Case<Said>[]>();
  const marked = new Set<string>();
  for (const said of testimony) {
    const { fact, sighting, verdict } = said;
    if (verdict !== 'disagrees' || !fact) continue;
    // "Long red hair" for a white crop is one slip, though it is wrong twice over.
    const sentence = `${said.person.name} ${fact.line.span.start} ${sighting.scene.id} ${sighting.reading.tokens[sighting.claim.tokens.from]?.sentence} ${/^(hair|length|texture|fullness)$/.test(sighting.claim.property) || sighting.claim.property}`;
    // So is "lanky" for somebody short and stout.
    const word = `${sighting.span.file} ${sighting.span.start}`;
    if (marked.has(sentence) || marked.has(word)) continue;
    marked.add(sentence).add(word);
    const charge = chargeOf(said, fact);
    const key = `${factKey(said, fact)} ${charge.key}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push({ said, fact, charge });
  }
  return [...groups.values()].flatMap((cases) => {
    const scenes = new Set(cases.map(({ said }) => said.sighting.scene));
    const isOutvoted =
      scenes.size >= SCENES_THAT_OUTVOTE_CANON &&
      !cases.some(({ said, fact }) => upheld.has(factKey(said, fact)));
    return isOutvoted
      ? problemOf(project, cases)
      : cases.flatMap((each) => problemOf(project, [each]));
  });
}
