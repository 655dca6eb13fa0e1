import { describeDate } from '../../../../src/core/time/describe-date';
import { projectOf } from '../../../support/fixture';

/** A book of one-line scenes, each given by its frontmatter and, after `>`, its text. */
export function book(scenes, notes = '') {
  const files = scenes.map((scene, index) => {
    const [fields, text = 'Rain.'] = scene.split('>').map((part) => part.trim());
    return `//- ch${String(index + 1).padStart(2, '0')}_s01${fields && ` | ${fields}`}\n${text}\n`;
  });
  return `${notes}\n${files.join('')}`;
}

/** Each scene's date in words, with `~` before an inferred one. */
export function datesOf({ calendar, storyScenes }) {
  return storyScenes.map(
    ({ date }) => date && `${date.source === 'inferred' ? '~' : ''}${describeDate(calendar, date)}`,
  );
}

export const datesIn = (scenes, notes?) => datesOf(projectOf(book(scenes, notes)));

export const warningsIn = (scenes, notes?) =>
  projectOf(book(scenes, notes))
    .notices.filter(({ range }) => range)
    .map(({ message }) => message);

export const CALENDAR = `//- canon/world.md
## Calendar

**Months:** Thaw (40), Sowing (40), Highsun (41), Reaping (40), Deepcold (40)

**Days outside the months:** Yearsend (after Deepcold)

**Weekdays:** Anvil, Loom, Plough, Net, Rest

**Leap rule:** every 3 years, Sowing gains a day

**Known day:** 1 Thaw 212 is a Loom

**Eras:** Before the Flood (BF); After the Flood (AF)

**Seasons:** Spring (Thaw to Sowing); Summer (Highsun); Autumn (Reaping); Winter (Deepcold to Yearsend)
`;
