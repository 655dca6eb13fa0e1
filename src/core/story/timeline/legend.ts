import { isOneDay } from '../../time/story-date';
import { drawDot } from './beads';
import { drawEventGlyph } from './events-band';
import type { Ruler } from './frame';
import { fitted, widthOf } from './lettering';
import { type Drawing, Sketch } from './sketch';

interface Entry {
  text: string;
  /** Of its sample. */
  width: number;
  used(ruler: Ruler): boolean;
  draw(sketch: Sketch, x: number, y: number): void;
}

const DRAFTED = { planned: false, flashback: false, reasons: undefined };

const dot = (
  text: string,
  used: Entry['used'],
  look: Partial<Parameters<typeof drawDot>[2]>,
): Entry => ({
  text,
  used,
  width: 12,
  draw: (sketch, x, y) => drawDot(sketch, { x: x + 6, y }, { ...DRAFTED, ...look }, 'secondary'),
});

const arrow = (text: string, broken: boolean): Entry => ({
  text,
  width: 22,
  used: ({ almanac }) => almanac.story.constraints.some((each) => each.broken === broken),
  draw(sketch, x, y) {
    const ink = broken ? 'critical' : 'line';
    sketch.across(x, x + 17, y, { stroke: ink, width: broken ? 2 : 1 });
    sketch.glyph(x + 22, y, 'l-7-3v6z', { fill: ink });
  },
});

const ENTRIES: readonly Entry[] = [
  dot('Scene', () => true, {}),
  {
    text: 'Several scenes',
    width: 16,
    used: ({ scenes }) => scenes.length > 1,
    draw(sketch, x, y) {
      sketch.circle(x + 8, y, 7.5, { fill: 'secondary' });
      sketch.write({
        text: '2',
        x: x + 8,
        y: y + 3.5,
        font: 'count',
        ink: 'paper',
        anchor: 'middle',
        bare: true,
      });
    },
  },
  dot('Flashback', ({ scenes }) => scenes.some((scene) => scene.flashback), { flashback: true }),
  dot('Planned', ({ scenes }) => scenes.some((scene) => scene.planned), { planned: true }),
  dot('Date inferred', ({ scenes }) => scenes.some((scene) => scene.reasons), { reasons: [] }),
  {
    text: 'Days it could be',
    width: 22,
    used: ({ scenes, byReading }) =>
      !byReading && scenes.some(({ date }) => date && !isOneDay(date)),
    draw: (sketch, x, y) => sketch.box(x, x + 22, y - 3, 6, 3, { fill: 'secondary', opacity: 0.3 }),
  },
  {
    text: 'Days it lasts',
    width: 22,
    used: ({ scenes, byReading }) =>
      !byReading && scenes.some(({ through }) => through !== undefined),
    draw: (sketch, x, y) => sketch.across(x, x + 22, y, { stroke: 'secondary', width: 4 }),
  },
  {
    text: 'Undated',
    width: 10,
    used: ({ almanac, byReading }) => !byReading && almanac.undated.length > 0,
    draw: (sketch, x, y) =>
      sketch.box(x, x + 10, y - 7, 14, 3, { stroke: 'secondary', dash: '3 2' }),
  },
  {
    text: 'Anchor missed',
    width: 12,
    used: ({ almanac }) => almanac.story.events.some(({ missed }) => missed),
    draw: (sketch, x, y) =>
      drawEventGlyph(sketch, { x: x + 6, y }, { kind: 'anchor', missed: true }),
  },
  arrow('Must come before', false),
  arrow('Broken', true),
  {
    text: 'Time it needs',
    width: 22,
    used: ({ almanac, byReading }) =>
      !byReading &&
      almanac.story.processes.some(({ takes, least = 0, severity }) => severity && takes < least),
    draw: (sketch, x, y) =>
      sketch.box(x, x + 22, y - 3, 6, 3, { stroke: 'secondary', dash: '3 2' }),
  },
];

function viewpointEntries({ almanac }: Ruler): Entry[] {
  return almanac.story.viewpoints.map(({ shortName, hue }) => ({
    text: fitted(shortName, 'note', 90),
    width: 8,
    used: () => hue > 0,
    draw: (sketch, x, y) => sketch.circle(x + 4, y, 4, { fill: `pov-${hue}` }),
  }));
}

const LINE_HEIGHT = 20;

/** What the marks mean, for those that this book has. It wraps to the width. */
export function legendOf(
  ruler: Ruler,
  width: number,
  withViewpoints = false,
): { drawing: Drawing; height: number } {
  const sketch = new Sketch(0, width);
  let [x, y] = [1, LINE_HEIGHT / 2];
  const entries = [...(withViewpoints ? viewpointEntries(ruler) : []), ...ENTRIES];
  for (const entry of entries.filter((each) => each.used(ruler))) {
    const size = entry.width + 6 + widthOf(entry.text, 'note');
    if (x + size > width) [x, y] = [1, y + LINE_HEIGHT];
    entry.draw(sketch, x, y);
    sketch.write({
      text: entry.text,
      x: x + entry.width + 6,
      y: y + 4,
      font: 'note',
      ink: 'secondary',
    });
    x += size + 14;
  }
  return { drawing: sketch.done(), height: y + LINE_HEIGHT / 2 };
}
