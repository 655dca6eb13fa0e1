import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { almanacOf } from '../../../../src/core/story/almanac';
import { axisBand } from '../../../../src/core/story/timeline/axis-band';
import { durationsBand, foldsBand } from '../../../../src/core/story/timeline/durations-band';
import { eventsBand } from '../../../../src/core/story/timeline/events-band';
import { frameOf, rulerOf } from '../../../../src/core/story/timeline/frame';
import { lanesOf, usualGrouping } from '../../../../src/core/story/timeline/lanes';
import { lanesBand } from '../../../../src/core/story/timeline/lanes-band';
import { widthOf } from '../../../../src/core/story/timeline/lettering';
import { orderBand } from '../../../../src/core/story/timeline/order-band';
import { leftOf } from '../../../../src/core/story/timeline/sketch';
import { deepestZoom, zoomedAbout } from '../../../../src/core/story/timeline/viewport';
import { gregorian } from '../../../../src/core/time/gregorian';
import { almanacFrom, FERRY } from '../../../support/story';

const WHOLE = { width: 1000, zoom: 1, scroll: 0 };
const ferry = rulerOf(almanacFrom(FERRY), 'folded');
const wordsOf = ({ plot }) => plot.letterings.map(({ text }) => text);

function bandsOf(ruler, viewport = WHOLE) {
  const frame = frameOf(ruler, viewport);
  return {
    axis: axisBand(frame),
    events: eventsBand(frame),
    lanes: lanesBand(frame, lanesOf(ruler, 'viewpoint'), 60),
    durations: durationsBand(frame),
    folds: foldsBand(frame),
    order: orderBand(frame, 200),
  };
}

function bookOn(days) {
  const scene = (day, index) =>
    `//- ch${1 + (index >> 2)}_s${1 + (index % 4)} | pov: ${['Ada', 'Bo'][index % 2]} | date: ${gregorian.format(day, 'iso')}\nThe rain had not let up since morning.`;
  return almanacFrom(days.map(scene).join('\n'));
}

describe('the timeline', () => {
  const { axis, events, lanes, durations, folds, order } = bandsOf(ferry);

  it('names the anchors, the scenes and what a fold hides', () => {
    expect(wordsOf(axis)).toContain('March 1931');
    expect(wordsOf(events)).toEqual(['The ferry sails', 'The letter is found']);
    expect(wordsOf(lanes)).toEqual(expect.arrayContaining(['Casting off', 'Landfall', 'Ashes']));
    expect(wordsOf(folds)).toEqual(['19 years']);
  });

  it('makes a broken constraint and a short journey stand out, in words as well as colour', () => {
    expect(wordsOf(lanes).filter((text) => text.startsWith('Broken'))).toHaveLength(1);
    expect(wordsOf(durations)).toEqual(['The crossing', '2 days; needs 6 days']);
  });

  it('tells a flashback from a scene that is out of order', () => {
    expect(wordsOf(order)).toEqual(
      expect.arrayContaining(['Flashback', 'by 19 years', 'Out of order', 'by 4 days']),
    );
  });

  it.each([
    ['viewpoint', ['Odile', 'Bram', 'No viewpoint']],
    ['character', ['Odile Marsh', 'Bram Teller', 'Nobody named']],
    ['place', ['The island', 'The quay', 'No place']],
  ])('has lanes by %s', (grouping, names) => {
    expect(lanesOf(ferry, grouping).map(({ name }) => name)).toEqual(names);
  });

  it('keeps to what is wrong or selected while its scenes are crowded', () => {
    const { story } = ferry.almanac;
    const [broken] = story.constraints;
    const kept = { ...broken, before: 'ch01_s01', text: 'It holds', broken: false };
    const ruler = rulerOf(almanacOf({ ...story, constraints: [broken, kept] }), 'reading');
    const marksIn = (viewport, selected) =>
      lanesBand(frameOf(ruler, viewport, selected), lanesOf(ruler, 'viewpoint'), 60).plot.spots.map(
        ({ hint }) => hint,
      );
    const crowded = { ...WHOLE, width: 60 };
    expect(marksIn(WHOLE)).toContain(kept.text);
    expect(marksIn(crowded)).not.toContain(kept.text);
    expect(marksIn(crowded, kept.after)).toContain(kept.text);
    expect(marksIn(crowded)).toContain(broken.text);
  });

  it('has a lane for each recurring name in a book with no viewpoints and no notes', () => {
    const scene = (number) => `//- ch0${number}_s01\nOn the quay Marit waited. “Late,” said Marit.`;
    const almanac = almanacFrom([1, 2, 3].map(scene).join('\n'));
    const lanes = lanesOf(rulerOf(almanac, 'reading'), usualGrouping(almanac.story));
    expect(lanes.map(({ name, scenes }) => [name, scenes.length])).toEqual([['Marit', 3]]);
  });

  it('does not give a vague date a day of its own', () => {
    const almanac = almanacFrom(
      `${FERRY}//- ch03_s02 | date: May 1950\n//- ch03_s03 | date: 1961\n`,
    );
    const words = wordsOf(bandsOf(rulerOf(almanac, 'folded'), { ...WHOLE, width: 560 }).axis);
    expect(words).toEqual(expect.arrayContaining(['1912', '1 Aug']));
    expect(words.slice(words.indexOf('1950'))).toEqual(['1950', 'May', '1961']);
  });

  it('shows a book with no dates in reading order', () => {
    const ruler = rulerOf(
      almanacFrom('//- ch01_s01 | title: One\nRain.\n//- ch02_s01 | title: Two\nSun.'),
      'folded',
    );
    const bands = bandsOf(ruler);
    expect(wordsOf(bands.axis)).toEqual(['1', '2', '1.1', '2.1']);
    expect(
      bands.lanes.plot.letterings.toSorted((a, b) => a.x - b.x).map(({ text }) => text),
    ).toEqual(['One', 'Two']);
    expect(bands.order.height).toBe(0);
  });
});

describe('zooming', () => {
  const ruler = rulerOf(bookOn([0, 9000, 21_000]), 'true');

  it('runs from decades to hours', () => {
    expect(wordsOf(bandsOf(ruler).axis)).toEqual(expect.arrayContaining(['1980', '2020']));
    const zoom = deepestZoom(ruler, 1000);
    const scroll = ruler.scaleFor(1000 * zoom).x(9000.3);
    expect(wordsOf(bandsOf(ruler, { width: 1000, zoom, scroll }).axis)).toEqual(
      expect.arrayContaining(['Tuesday 23 August 1994', '09:00', '10:00']),
    );
  });

  it('holds the moment under the pointer, though folds keep their width', () => {
    const moment = ferry.scaleFor(1000).momentAt(600);
    const { scroll } = zoomedAbout(ferry, WHOLE, { width: 1000, zoom: 8, scroll: 600 * 8 - 600 });
    expect(ferry.scaleFor(8000).x(moment) - scroll).toBeCloseTo(600);
  });
});

it('no two labels overlap, and every scene in sight can be pointed at', () => {
  const day = fc.oneof(fc.integer({ min: 0, max: 90 }), fc.integer({ min: -30_000, max: 30_000 }));
  const view = fc.record({
    width: fc.integer({ min: 500, max: 1300 }),
    zoom: fc.constantFrom(1, 3, 40),
    share: fc.nat(10),
  });
  fc.assert(
    fc.property(
      fc.array(day, { minLength: 1, maxLength: 40 }),
      view,
      (days, { width, zoom, share }) => {
        const ruler = rulerOf(bookOn(days), 'folded');
        const viewport = { width, zoom, scroll: (width * (zoom - 1) * share) / 10 };
        const bands = bandsOf(ruler, viewport);
        for (const { plot } of Object.values(bands)) {
          const boxes = plot.letterings.map((label) => {
            const size = widthOf(label.text, label.font);
            return { text: label.text, y: label.y, left: leftOf(label, size), size };
          });
          const clashes = boxes.filter((a) =>
            boxes.some(
              (b) =>
                a !== b &&
                Math.abs(a.y - b.y) < 10 &&
                a.left <= b.left &&
                b.left < a.left + a.size - 1,
            ),
          );
          expect(clashes).toEqual([]);
        }
        const frame = frameOf(ruler, viewport);
        const inSight = ruler.scenes.filter(
          (scene) => Math.abs(frame.xOf(scene) - viewport.scroll - width / 2) <= width / 2,
        );
        const reachable = bands.lanes.plot.spots.flatMap(({ sceneIds }) => sceneIds);
        expect(reachable).toEqual(expect.arrayContaining(inSight.map(({ id }) => id)));
      },
    ),
    { seed: 8, numRuns: 40 },
  );
});
