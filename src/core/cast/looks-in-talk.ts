import type { Project } from '../project/project';
import { mentionsIn } from '../prose';
import { FEATURES, nounAfter } from '../prose/claims/people/described';
import type { LookClaim } from '../prose/claims/people/features';
import { wordAt } from '../prose/claims/people/vocabulary';
import { mayBeLying } from './in-earnest';
import { BEYOND_DOUBT, type Sighting } from './sightings';

/** "My red hair", "you have brown eyes". Somebody described from the start is as often out of a story. */
function isOwned({ claim: { tokens }, reading }: Sighting): boolean {
  const lead = mentionsIn(reading, { from: tokens.from - 6, to: tokens.from });
  return lead.some(({ possessive, form, to }) => {
    if (!possessive) return form.endsWith('-person') && reading.tokens[to]?.lemma === 'have';
    const noun = nounAfter(reading, to + Number(wordAt(reading, to) === "'s"));
    return FEATURES.has(wordAt(reading, noun ?? -1));
  });
}

/** Talk is loose about size and complexion, but people know each other's hair, eyes and beards. */
export function isSaidInEarnest(project: Project, sighting: Sighting<LookClaim>): boolean {
  const { speech, mood, property, subject } = sighting.claim;
  return (
    !!speech &&
    mood === 'asserted' &&
    sighting.scene.telling === 'plain' &&
    /^(hair|eyes|beard)/.test(property) &&
    (subject[0]?.confidence ?? 0) >= BEYOND_DOUBT &&
    isOwned(sighting) &&
    !mayBeLying(project, sighting)
  );
}
