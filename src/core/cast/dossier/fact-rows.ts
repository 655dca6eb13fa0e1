import type { Character } from '../../project/canon';
import type { Project } from '../../project/project';
import type { Feature } from '../../prose/claims/people/scales';
import { excerptOf } from '../../text/excerpt';
import { groupedBy } from '../../text/grouping';
import { memoised } from '../../text/memo';
import { capitalised } from '../../text/wording';
import { describeWhen } from '../../time/describe-date';
import { ageTestimony } from '../age-testimony';
import { agesOf, birthOf } from '../ages';
import { deathOf, deathsTold, isDeadIn, whenDied } from '../deaths';
import { signsOfLife } from '../signs-of-life';
import { driftsOf } from '../drift';
import { kinName, shortened } from '../../prose/family/kin-paths';
import { relativesOf } from '../family';
import { kinTestimony } from '../kinship';
import { FEATURE_LABELS, looksOf, lookTestimony } from '../looks';
import { describeMark, marksOf, markTestimony } from '../marks';
import { describeMoment } from '../moments';
import { type Citation, entryOf } from '../notes';
import type { Sighting, Testimony } from '../sightings';
import type { Timing } from '../timing';
import { adjectiveFor } from '../wording';
import type { FactRow, Passage } from './dossier';

/** A passage or a line of canon, under the label of its row. */
interface Filed {
  name: string;
  label: string;
  passage?: Passage;
  canon?: FactRow['canon'][number];
  addition?: FactRow['addition'];
}

export const EXCERPT_REACH = 32;

export function atOddsFirst(passages: readonly Passage[]): Passage[] {
  const isAtOdds = ({ verdict }: Passage) => Number(verdict === 'disagrees');
  return passages.toSorted((a, b) => isAtOdds(b) - isAtOdds(a));
}

function passageOf(
  { scene, span, reading, claim }: Sighting,
  verdict: Passage['verdict'],
): Passage {
  return {
    sceneId: scene.id,
    span,
    excerpt: excerptOf(reading.text, claim.range, EXCERPT_REACH),
    verdict,
  };
}

const MARK_LABELS = {
  scar: 'Scar',
  tattoo: 'Tattoo',
  birthmark: 'Birthmark',
  loss: 'Injury',
  injury: 'Injury',
  sound: 'Injury',
  clear: 'Scar',
};

/** Labels that canon is read by, so that an added line is understood as what it was taken from. */
const LINE_LABELS: Partial<Record<Feature, string>> = {
  length: 'Hair',
  texture: 'Hair',
  fullness: 'Hair',
  beard: 'Physical',
};

const passagesByPerson = memoised((project: Project) => {
  const drifting = new Set(driftsOf(project).map(({ odd }) => odd.sighting));
  const file = (
    { sighting, person, verdict }: Testimony,
    label: string,
    addition?: FactRow['addition'],
  ): Filed => {
    const passage = passageOf(sighting, drifting.has(sighting) ? 'disagrees' : verdict);
    return {
      name: person.name,
      label,
      passage,
      addition: passage.verdict === 'new' ? addition : undefined,
    };
  };
  const filed = [
    ...ageTestimony(project).map((said) => {
      const { claim, scene } = said.sighting;
      const when = scene.date ? ` in ${project.calendar.format(scene.date.first, 'month')}` : '';
      const isExact = claim.value.least === claim.value.most;
      return file(
        said,
        'Age',
        isExact ? { label: 'Age', text: `${claim.value.least}${when}` } : undefined,
      );
    }),
    ...lookTestimony(project).map((said) => {
      const {
        claim: { property, value },
        words,
      } = said.sighting;
      const label = LINE_LABELS[property] ?? FEATURE_LABELS[property];
      const text = capitalised(adjectiveFor(property, value, words));
      return file(said, FEATURE_LABELS[property], {
        label: value.manner === 'implied' ? 'Physical' : label,
        text,
      });
    }),
    ...markTestimony(project).map((said) => {
      const mark = said.sighting.claim.value;
      // A passing wound is no fact of the person.
      const addition =
        mark.kind === 'injury'
          ? undefined
          : { label: 'Physical', text: capitalised(describeMark(mark)) };
      return file(said, MARK_LABELS[mark.kind], addition);
    }),
    ...kinTestimony(project)
      .filter(
        ({ of, person, sighting, verdict }) =>
          of.named && person.named && (!sighting.claim.value.isTitle || verdict === 'disagrees'),
      )
      .flatMap((said) => {
        const { value } = said.sighting.claim;
        const path = shortened(value.path);
        const text =
          path && `${capitalised(kinName({ ...value, path }, value.sex))} of ${said.of.name}`;
        const own = file(said, `To ${said.of.name}`, text ? { label: 'Family', text } : undefined);
        return said.person === said.of ? [{ ...own, label: 'Family' }] : [own];
      }),
  ];
  return groupedBy(filed, ({ name }) => name);
});

function describeTiming(project: Project, { from, until, loose }: Timing): string | undefined {
  const parts = [
    from && `from ${describeMoment(project, from)}`,
    until && `until ${describeMoment(project, until)}`,
  ];
  return parts.filter(Boolean).join(' ') || (loose ? 'at some time' : undefined);
}

function canonOf(project: Project, character: Character): Filed[] {
  const { name } = character;
  const file = (label: string, { span, words }: Citation, text = words, when?: string): Filed => ({
    name,
    label,
    canon: { text, span, when },
  });
  const [birth, [age]] = [birthOf(project, character), agesOf(project, character)];
  return [
    ...(age ? [file('Age', age, age.line.label === 'Age' ? age.line.text : age.words)] : []),
    ...(birth && birth.line !== age?.line
      ? [file('Age', birth, `Born ${describeWhen(project.calendar, birth.date)}`)]
      : []),
    ...looksOf(project, character).map((fact) =>
      file(
        FEATURE_LABELS[fact.feature],
        fact,
        fact.words,
        fact.look.manner === 'partial' ? 'in part' : describeTiming(project, fact.timing),
      ),
    ),
    ...marksOf(project, character).map((fact) =>
      file(
        MARK_LABELS[fact.mark.kind],
        fact,
        describeMark(fact.mark),
        describeTiming(project, fact.timing),
      ),
    ),
  ];
}

/** Canon's side of a row of kinship that the prose has opened. */
function kinInCanon(project: Project, name: string): Filed[] {
  return [...relativesOf(project, name).keys()].flatMap((other) => {
    const { person, relations: [relation] = [] } = relativesOf(project, other).get(name) ?? {};
    const tie = relation?.ties.at(-1);
    if (!relation || !tie) return [];
    const canon = { text: kinName(relation, relation.sex ?? person?.sex), span: tie.span };
    return [{ name, label: `To ${other}`, canon }];
  });
}

function deathRow(project: Project, name: string): Filed[] {
  const death = deathOf(project, { name });
  if (!death) return [];
  const { citation, stillFrom } = death;
  const text = `Dies ${whenDied(project, death)}`;
  const told = (deathsTold(project).get(name) ?? []).map((sighting) =>
    passageOf(sighting, citation ? 'agrees' : 'new'),
  );
  const late = signsOfLife(project, name)
    .filter(({ scene }) => stillFrom && isDeadIn(death, stillFrom, scene))
    .map((sighting) => passageOf(sighting, 'disagrees'));
  const addition =
    !citation && death.sceneId ? { label: 'Fate', text: `Dies in ${death.sceneId}` } : undefined;
  return [
    ...(citation ? [{ name, label: 'Death', canon: { text, span: citation.span } }] : []),
    ...[...told, ...late].map((passage) => ({ name, label: 'Death', passage, addition })),
  ];
}

/** What most of the passages say. */
function commonest(additions: readonly NonNullable<FactRow['addition']>[]): FactRow['addition'] {
  return [...groupedBy(additions, ({ text }) => text).values()].sort(
    (a, b) => b.length - a.length,
  )[0]?.[0];
}

const ORDER = ['Age', ...Object.values(FEATURE_LABELS)];
const rankOf = (label: string) => (ORDER.includes(label) ? ORDER.indexOf(label) : ORDER.length);

export function factRowsOf(project: Project, name: string) {
  const character = entryOf(project, name);
  const all = passagesByPerson(project).get(name) ?? [];
  const sure = all.filter(({ passage }) => passage?.verdict !== 'unsure');
  const kin = kinInCanon(project, name).filter(({ label }) =>
    sure.some((filed) => filed.label === label),
  );
  const filed = [
    ...(character ? canonOf(project, character) : []),
    ...kin,
    ...sure,
    ...deathRow(project, name),
  ];
  const facts = [...groupedBy(filed, ({ label }) => label)].map(([label, items]): FactRow => {
    const stated = groupedBy(
      items.flatMap((item) => item.canon ?? []),
      ({ text, when }) => `${text.toLowerCase()} ${when}`,
    );
    const canon = [...stated.values()].flatMap((same) => same.slice(0, 1));

    return {
      label,
      canon,
      passages: atOddsFirst(items.flatMap((item) => item.passage ?? [])),
      addition:
        canon.length > 0 ? undefined : commonest(items.flatMap((item) => item.addition ?? [])),
    };
  });
  return {
    facts: facts.sort((a, b) => rankOf(a.label) - rankOf(b.label)),
    unsure: all.flatMap(({ label, passage }) =>
      passage?.verdict === 'unsure' ? [{ ...passage, label }] : [],
    ),
  };
}
