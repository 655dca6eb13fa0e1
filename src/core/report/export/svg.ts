import { almanacOf } from '../../story/almanac';
import type { Story } from '../../story/story';
import { axisBand } from '../../story/timeline/axis-band';
import { durationsBand, foldsBand } from '../../story/timeline/durations-band';
import { eventsBand } from '../../story/timeline/events-band';
import { frameOf, MARGIN_WIDTH, rulerOf, usualSpacing } from '../../story/timeline/frame';
import { legendOf } from '../../story/timeline/legend';
import { lanesOf } from '../../story/timeline/lanes';
import { lanesBand } from '../../story/timeline/lanes-band';
import { FONTS } from '../../story/timeline/lettering';
import { orderBand } from '../../story/timeline/order-band';
import type { Drawing, Ink, Lettering, Stroke } from '../../story/timeline/sketch';
import { clamped } from '../../text/numbers';
import { type Markup, markup } from './markup';

/** The light theme, as plain values: drawing programs do not all read CSS variables. */
export const PRINT_INKS: Record<Ink, string> = {
  paper: '#FFFFFF',
  selection: '#E5E9F0',
  ink: '#27231E',
  secondary: '#554E44',
  quiet: '#696154',
  hairline: '#E3DCCE',
  line: '#8A8171',
  accent: '#2C4F8C',
  critical: '#AE2A1E',
  major: '#8F5600',
  minor: '#696154',
  'pov-0': '#696154',
  'pov-1': '#136A68',
  'pov-2': '#85428A',
  'pov-3': '#5A6814',
  'pov-4': '#2B629E',
  'pov-5': '#A03A62',
  spring: '#BBD0A2',
  summer: '#E9CF86',
  autumn: '#DBA784',
  winter: '#B4C6D6',
};

export const SERIF = "Literata, Georgia, 'Times New Roman', serif";
export const SANS = 'Inter, Helvetica, Arial, sans-serif';

const PADDING = 24;
const WIDTHS = { least: 1100, aScene: 62, most: 16_000 };

const paint = (ink: Ink | undefined) => (ink ? PRINT_INKS[ink] : 'none');

function strokeMarkup({
  path,
  stroke,
  fill,
  width = 1,
  dash = 'none',
  opacity = 1,
}: Stroke): Markup {
  return markup`<path d="${path}" stroke="${paint(stroke)}" fill="${paint(fill)}" stroke-width="${width}" stroke-dasharray="${dash}" opacity="${opacity}"/>\n`;
}

function letteringMarkup({ text, x, y, font, ink, anchor = 'start', bare }: Lettering): Markup {
  const { size, weight, serif, italic } = FONTS[font];
  const halo = !bare && markup` stroke="${PRINT_INKS.paper}" stroke-width="3" paint-order="stroke"`;
  return markup`<text x="${x}" y="${y}" text-anchor="${anchor}" fill="${paint(ink)}" font-family="${serif ? SERIF : SANS}" font-size="${size}" font-weight="${weight}"${italic && markup` font-style="italic"`}${halo}>${text}</text>\n`;
}

function placed({ strokes, letterings }: Drawing, x: number, y: number): Markup {
  return markup`<g transform="translate(${x} ${y})">\n${strokes.map(strokeMarkup)}${letterings.map(letteringMarkup)}</g>\n`;
}

/** The whole timeline by viewpoint, with its key. The plot is `plotWidth` wide. */
export function timelineMarkup(story: Story, plotWidth: number, title?: string): Markup {
  const ruler = rulerOf(almanacOf(story), usualSpacing(almanacOf(story)));
  const frame = frameOf(ruler, { width: plotWidth, zoom: 1, scroll: 0 });
  const bands = [
    axisBand(frame),
    eventsBand(frame),
    lanesBand(frame, lanesOf(ruler, 'viewpoint'), 56),
    durationsBand(frame),
    foldsBand(frame),
    orderBand(frame, 210),
  ];
  const padding = title === undefined ? 4 : PADDING;
  const width = plotWidth + MARGIN_WIDTH + 2 * padding;
  let y = padding + (title === undefined ? 0 : 44);
  const drawn = bands.map(({ height, margin, plot }) => {
    y += height;
    return [placed(margin, padding, y - height), placed(plot, padding + MARGIN_WIDTH, y - height)];
  });
  const legend = legendOf(ruler, plotWidth + MARGIN_WIDTH);
  const height = y + 12 + legend.height + padding;
  const heading = markup`<text x="${padding}" y="${padding + 22}" font-family="${SERIF}" font-size="24" fill="${PRINT_INKS.ink}">${title}</text>\n`;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" stroke-linejoin="round">
<title>Timeline of ${story.title}</title>
<rect width="${width}" height="${height}" fill="${PRINT_INKS.paper}"/>
${title !== undefined && heading}${drawn}${placed(legend.drawing, padding, y + 12)}</svg>`;
}

/** Wide enough to name every scene, up to what drawing programs will open. */
export function svgOf(story: Story): string {
  const width = clamped(story.scenes.length * WIDTHS.aScene, WIDTHS.least, WIDTHS.most);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${timelineMarkup(story, width, story.title).text}\n`;
}
