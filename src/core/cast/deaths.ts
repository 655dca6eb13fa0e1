import type { CanonLine, Character } from '../project/canon';
import { sceneWithId } from '../project/lookup';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import {
  clauseAround,
  fromNotes,
  perScene,
  readingOf,
  readingOfLine,
  rosterOf,
  textOf,
} from '../prose';
import { peopleClaimsOf } from '../prose/claims/people';
import { type DeathClaim, deathClaims } from '../prose/claims/people/deaths';
import { leadUp } from '../prose/claims/people/here-and-now';
import { around, holds, wordSet } from '../prose/claims/people/vocabulary';
import lifeWords from '../prose/claims/people/words/life.json';
import { groupedBy, sumOf } from '../text/grouping';
import { memoised } from '../text/memo';
import type { Span } from '../text/source';
import type { StoryDate } from '../time/story-date';
import { fateIn, walksAfterDeath } from './fates';
import { dateOf, describeMoment, type Moment, placeOf, presentScenes } from './moments';
import { type Citation, citing, entryOf } from './notes';
import { BEYOND_DOUBT, isNarrated, type Sighting, sightingOf, surePerson } from './sightings';
import { signsOfLife, soleRelative } from './signs-of-life';

export interface Death {
  name: string;
  told: 'canon' | 'prose';
  /** Where it is told. */
  span: Span;
  /** Set if canon tells it. */
  citation?: Citation;
  beforeStory: boolean;
  /** Canon only says “orphan” or “widow”. */
  isImplied?: boolean;
  /** They are dead when first heard of, so whatever they are shown doing is the story of their life. */
  isRemembered?: boolean;
  sceneId?: string;
  date?: StoryDate;
  moment: Moment;
  /** From when they can act no more; undefined for a ghost or a feigned death. */
  stillFrom: Moment | undefined;
}

const LONG_AGO = wordSet(
  `${lifeWords.looksBack} think year years later once child boy girl young born`,
);
const THEATRE = wordSet(lifeWords.theatre);
/** A death within so many tokens of a rehearsal is in the play. */
const LONGEST_PLAY = 200;
const NOT_FINAL = wordSet(lifeWords.notFinal);

/** More scenes than this in which the dead act mean that the death was misread, or was not one. */
const MOST_SLIPS = 2;
const MOST_DEEDS = 4;
/** The likelihood that the others must have between them to take the viewpoint's place. */
const LEAST_SHARE = 0.05;

/** Whoever sees a scene does not look back on their own death in it, so "he had been killed" is another. */
function sparingTheViewpoint(sighting: Sighting<DeathClaim>): Sighting<DeathClaim> {
  const { claim, reading } = sighting;
  const others = claim.subject.filter(({ person }) => person.name !== reading.viewpoint?.name);
  if (claim.value !== 'report' || others.length === claim.subject.length) return sighting;
  const total = sumOf(others, ({ confidence }) => confidence);
  const subject =
    total < LEAST_SHARE
      ? []
      : others.map((link) => ({ ...link, confidence: link.confidence / total }));
  return { ...sighting, claim: { ...claim, subject } };
}

/** The narration's word counts, and a speaker's on their own parent or spouse. */
function victimOf(project: Project, sighting: Sighting<DeathClaim>): string | undefined {
  const { claim, scene, reading } = sighting;
  const relative = claim.mention && soleRelative(project, reading, claim.mention);
  // "The old fellow died" is too loose to bury anybody by.
  const isLoose =
    claim.mention?.form === 'description' && (claim.subject[0]?.confidence ?? 0) < BEYOND_DOUBT;
  if (!relative)
    return isNarrated(sighting) && !isLoose ? surePerson(claim.subject)?.name : undefined;
  const isOwn = !claim.speech || claim.mention?.owner?.form === 'first-person';
  const isTold = claim.mood === 'asserted' || claim.mood === 'remembered';
  return isOwn && isTold && scene.telling === 'plain' ? relative : undefined;
}

const deathsIn = perScene((project, scene) => {
  const reading = readingOf(project, scene);
  return peopleClaimsOf(reading).deaths.flatMap((claim) => {
    const sighting = sparingTheViewpoint(sightingOf(scene, reading, claim));
    const name = victimOf(project, sighting);
    const { from } = claim.tokens;
    const isActed = () =>
      holds(reading, { from: from - LONGEST_PLAY, to: from + LONGEST_PLAY }, THEATRE);
    return name && !isActed() ? { name, sighting } : [];
  });
});

/** Each person's deaths as the prose tells them. */
export const deathsTold = memoised((project: Project) => {
  const told = groupedBy(
    project.scenes.flatMap((scene) => deathsIn(project, scene)),
    ({ name }) => name,
  );
  return new Map([...told].map(([name, all]) => [name, all.map(({ sighting }) => sighting)]));
});

function deathAt(
  name: string,
  told: Death['told'],
  span: Span,
  moment: Moment,
  beforeStory = false,
): Death {
  return {
    name,
    told,
    span,
    moment,
    stillFrom: moment,
    beforeStory,
    sceneId: moment.scene?.id,
    date: dateOf(moment),
  };
}

export function isDeadIn(death: Pick<Death, 'beforeStory'>, moment: Moment, scene: Scene): boolean {
  const place = placeOf(scene, moment);
  return place === undefined ? death.beforeStory && !scene.flashback : place === 'after';
}

/** A death that is only guessed at is not believed of somebody who goes on acting. */
function isBorneOut(project: Project, death: Death): boolean {
  const later = signsOfLife(project, death.name).filter(
    ({ scene, claim }) => claim.value === 'acts' && isDeadIn(death, death.moment, scene),
  );
  // A bare "deceased" may be how the book ends, for somebody who has one long scene.
  const isUndated = death.beforeStory && !death.date;
  // One sentence of prose is misread sooner than two scenes are wrong.
  const isToldOnce = death.told === 'prose' && deathsTold(project).get(death.name)?.length === 1;
  return (
    new Set(later.map(({ scene }) => scene)).size <= (isToldOnce ? 1 : MOST_SLIPS) &&
    (!isUndated || later.length <= MOST_DEEDS)
  );
}

function isAside({ claim, reading }: Sighting<DeathClaim>): boolean {
  const opening = reading.tokens[clauseAround(reading, claim.tokens.from).from]?.word ?? '';
  return /^(?:who|which|that)$/.test(opening);
}

/** Nothing around it puts the death far back, or makes it an aside. */
function isFreshNews(sighting: Sighting<DeathClaim>): boolean {
  const { claim, reading } = sighting;
  const lead = leadUp(reading, claim.tokens.from);
  return (
    !holds(reading, lead, LONG_AGO) && !/\d{4}/.test(textOf(reading, lead)) && !isAside(sighting)
  );
}

function deathInProse(project: Project, name: string): Death | undefined {
  const [first, ...again] = deathsTold(project).get(name) ?? [];
  const death = first && deathAt(name, 'prose', first.span, { scene: first.scene });
  if (!first || !death || !isBorneOut(project, death)) return undefined;
  // Whoever gets up again before the scene is over was only thought to be dead.
  const getsUp = signsOfLife(project, name).some(
    ({ scene, span, claim }) =>
      scene === first.scene && span.start > first.span.end && claim.value === 'acts',
  );
  if (getsUp) return undefined;
  // A death that is only looked back on, of somebody never seen alive, may lie before the story.
  const isSeenAlive = signsOfLife(project, name).some(
    ({ scene }) => scene.order <= first.scene.order,
  );
  // Nobody who is in the story dies only in an aside: that is a guess, a dream or a namesake.
  if (isSeenAlive && again.length === 0 && first.claim.value === 'report' && isAside(first))
    return undefined;
  // "Dead these ten years" cannot be said of somebody who has just been seen: a namesake is meant.
  if (
    isSeenAlive &&
    holds(first.reading, around(first.reading, first.claim.tokens.from, 4), wordSet('years'))
  )
    return undefined;
  // "The bed where he had died" takes the death as long known.
  const isKnown = holds(
    first.reading,
    { from: around(first.reading, first.claim.tokens.from, 4).from, to: first.claim.tokens.from },
    wordSet('where when since after before'),
  );
  const isRelative = !!first.claim.mention?.owner && !entryOf(project, name);
  if (
    isRelative
      ? !!first.claim.speech || first.claim.value === 'event' || isSeenAlive
      : !isKnown && (isSeenAlive || isFreshNews(first))
  )
    return death;
  const isDated = first.claim.value === 'event';
  return {
    ...death,
    isRemembered: true,
    ...(!isDated && { sceneId: undefined, date: undefined }),
  };
}

/** The deaths that the timeline's anchors tell of: "Bram drowns at the weir". */
const anchoredDeaths = memoised((project: Project) =>
  project.canon.timeline.anchors.flatMap(({ event, date }) => {
    if (!/\b(die[sd]|dead|death|killed|drown|murdered|executed|hanged)/i.test(event.text))
      return [];
    const line: CanonLine = { ...event, label: '', topic: 'other', headings: ['Anchor Dates'] };
    const reading = readingOfLine(project, line);
    return deathClaims(reading).flatMap(({ subject, range, mood }): Death[] => {
      const name = surePerson(subject)?.name;
      if (
        !name ||
        mood !== 'asserted' ||
        holds(reading, { from: 0, to: reading.tokens.length }, NOT_FINAL)
      )
        return [];
      const citation = citing({ line, reading }, range);
      const moment = { date: date.value, scene: sceneWithId(project, event.sceneId) };
      return [{ ...deathAt(name, 'canon', citation.span, moment), citation }];
    });
  }),
);

const notedDeaths = fromNotes((project) => {
  const roster = rosterOf(project);
  return groupedBy(roster.family.deaths, ({ who }) => roster.personFor(who).name);
});

/** A date leaves open the rest of its day, which the scene of the death settles. */
function withScene(moment: Moment, scene: Scene | undefined): Moment {
  const isThatDay = moment.date?.precision === 'day' && scene?.date?.first === moment.date.first;
  return isThatDay && !moment.scene && !scene.flashback ? { ...moment, scene } : moment;
}

function deathInCanon(project: Project, name: string): Death | undefined {
  const told = (notedDeaths(project).get(name) ?? [])
    .map((noted) => fateIn(project, noted))
    .sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
  const anchored = anchoredDeaths(project).find((death) => death.name === name);
  const best =
    told.find(({ moments }) => moments.length > 0) ??
    told.find(({ isImplied }) => !isImplied) ??
    told[0];
  if (!best) return anchored && isBorneOut(project, anchored) ? anchored : undefined;
  const { citation, moments, isToCome } = best;
  const isFinal = told.every((each) => each.isFinal) && !walksAfterDeath(entryOf(project, name));
  const noted = (isFinal ? moments.find(({ scene }) => scene) : undefined) ?? moments[0];
  const moment =
    noted && withScene(noted, anchored?.moment.scene ?? deathsTold(project).get(name)?.[0]?.scene);
  const start = presentScenes(project)[0]?.date.first;
  let death: Death | undefined;
  if (moment) {
    const isEarly = start === undefined ? !isToCome : (moment.date?.last ?? start) < start;
    death = deathAt(
      name,
      'canon',
      citation.span,
      moment,
      isEarly && !moment.scene && moment.chapter === undefined,
    );
    if ((death.beforeStory || !best.isOwn) && isFinal && !isBorneOut(project, death))
      return undefined;
  } else {
    const early = deathAt(name, 'canon', citation.span, {}, true);
    const isEarly =
      told.some(({ isPast }) => isPast) || (!isToCome && !deathInProse(project, name)?.sceneId);
    death =
      anchored ?? (isEarly && isBorneOut(project, early) ? early : deathInProse(project, name));
  }
  const stillFrom = isFinal ? death?.moment : moments.length > 1 ? moments.at(-1) : undefined;
  return death && { ...death, citation, stillFrom, isRemembered: false, isImplied: best.isImplied };
}

/** Everybody who dies, in canon or only in the prose. One with no name is "Odile’s father". */
export const deathsOf = memoised((project: Project): ReadonlyMap<string, Death> => {
  const names = new Set([
    ...notedDeaths(project).keys(),
    ...anchoredDeaths(project).map(({ name }) => name),
    ...deathsTold(project).keys(),
  ]);
  return new Map(
    [...names].flatMap((name) => {
      const death = deathInCanon(project, name) ?? deathInProse(project, name);
      return death ? [[name, death] as const] : [];
    }),
  );
});

export function deathOf(project: Project, { name }: Pick<Character, 'name'>): Death | undefined {
  return deathsOf(project).get(name);
}

/** "in chapter 3, scene 2", "on 9 June 1921", "before the story opens". */
export function whenDied(project: Project, { moment, sceneId }: Death): string {
  if (moment.before) return `before ${moment.before}`;
  if (!moment.scene && !moment.date && moment.chapter === undefined)
    return 'before the story opens';
  const word = moment.scene
    ? sceneId
      ? 'in'
      : 'by'
    : moment.date?.precision === 'day'
      ? 'on'
      : 'in';
  return `${word} ${describeMoment(project, moment)}`;
}
