import { sumOf } from '../../text/grouping';
import { isOneDay } from '../../time/story-date';
import {
  FIELDS,
  type FieldName,
  type Line,
  LIST_FIELDS,
  marked,
  perField,
  SECTIONS,
  type Sheet,
} from '../sheet/sheet';
import type { StagedBook, StagedScene } from '../staging/stage';
import { avoid } from './avoid';
import { alternativesTo, chosen, type Offers, trimmed } from './choose';
import { conflict } from './conflict';
import { follows, leadsTo, location, timeline } from './continuity';
import { development } from './development';
import { keyDetails } from './drafting';
import { estimatedLength, pacing, targetEmotion } from './feeling';
import { type Offer, STATED } from './offer';
import { appearing, viewpoint } from './people';
import { characterGoal, storyGoal, thematicResonance } from './purpose';
import { Setting } from './setting';
import { opening, outcome, turningPoint } from './structure';

const MOST_WORDS = 300;

/** What a word count makes of the headings and the labels. */
const FRAME_WORDS = ['#', ...Object.keys(SECTIONS).map((name) => `## ${name}`), ...FIELDS]
  .join(' ')
  .split(' ').length;

const OFFERS: Record<FieldName, (setting: Setting) => Offer[]> = {
  'Story Goal': storyGoal,
  'Character Goal': characterGoal,
  'Thematic Resonance': thematicResonance,
  Opening: opening,
  Conflict: conflict,
  'Turning Point': turningPoint,
  Outcome: outcome,
  POV: viewpoint,
  'Appears In Scene': appearing,
  'Character Development': development,
  'Target Emotion': targetEmotion,
  Pacing: pacing,
  Follows: follows,
  'Leads to': leadsTo,
  Timeline: timeline,
  Location: location,
  'Estimated Length': estimatedLength,
  'Key Details to Include': keyDetails,
  Avoid: avoid,
};

const LONGEST_LINE = 42;

/** A paragraph of canon is no use as a prompt or a reminder. What the writer stated is never dropped. */
const isBrief = ({ text, fit, source, isLastResort }: Offer) =>
  (fit >= STATED && source !== 'suggested') ||
  Boolean(isLastResort) ||
  text.split(' ').length <= LONGEST_LINE;

function frontmatterOf({ project }: StagedBook, scene: StagedScene): Sheet['frontmatter'] {
  const { id, chapter, number, status, pov, dating, draft, title, flashback } = scene;
  const fact = (value: string | number): Line => ({ text: String(value), source: 'plan' });
  const day = dating && isOneDay(dating.date) ? dating : undefined;
  return {
    id: fact(id),
    chapter: fact(chapter),
    scene: fact(number),
    status: fact(status),
    pov: { text: pov.name, source: pov.source },
    ...(title && { title: fact(title) }),
    ...(day && {
      date: { text: project.calendar.format(day.date.first, 'iso'), source: day.source },
    }),
    ...(flashback && { flashback: fact('true') }),
    ...(draft && draft.id !== id && { draft: fact(draft.id) }),
  };
}

function sheetOf(book: StagedBook, scene: StagedScene, taken: Offers, offers: Offers): Sheet {
  const place = `Chapter ${scene.chapter}, Scene ${scene.number}`;
  const heading = scene.title ? `${place}: ${scene.title}` : place;
  const lines = FIELDS.flatMap((field) => taken[field].map((line) => marked(field, line)));
  const bullets = sumOf(
    FIELDS.filter((field) => LIST_FIELDS.includes(field)),
    (field) => taken[field].length,
  );
  const words =
    FRAME_WORDS + bullets + sumOf([heading, ...lines], (line) => line.split(' ').length);
  const fields = trimmed(taken, words - MOST_WORDS);
  return {
    heading,
    fields,
    frontmatter: frontmatterOf(book, scene),
    alternatives: alternativesTo(fields, offers),
  };
}

/** A sheet for every scene. */
export function sheetsFor(book: StagedBook): { scene: StagedScene; sheet: Sheet }[] {
  const offers = book.scenes.map((scene) => {
    const setting = new Setting(book, scene);
    const smoothed = (offer: Offer) =>
      offer.source === 'open' || offer.source === 'suggested'
        ? { ...offer, text: setting.smoothed(offer.text) }
        : offer;
    return perField((field) => OFFERS[field](setting).filter(isBrief).map(smoothed));
  });
  const taken = chosen(offers);
  return book.scenes.flatMap((scene, index) => {
    const [own, all] = [taken[index], offers[index]];
    return own && all ? { scene, sheet: sheetOf(book, scene, own, all) } : [];
  });
}
