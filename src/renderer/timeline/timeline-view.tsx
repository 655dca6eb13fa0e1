import { ChartNoAxesGantt, Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type Almanac, almanacOf, extentOf } from '../../core/story/almanac';
import {
  type Frame,
  frameOf,
  MARGIN_WIDTH,
  rulerOf,
  selectedInSight,
  type Spacing,
  usualSpacing,
} from '../../core/story/timeline/frame';
import { legendOf } from '../../core/story/timeline/legend';
import { type Grouping, usualGrouping } from '../../core/story/timeline/lanes';
import { deepestZoom } from '../../core/story/timeline/viewport';
import { useSelection, useViewState } from '../app';
import { useStory } from '../calendar/use-story';
import { StoryTimeBar } from '../story-time';
import { Answered, Empty, IconButton, Picker, Segmented, ViewLayout } from '../ui';
import { Chart, ZOOM_STEP } from './chart';
import { Picture } from './picture';
import { SceneBar } from './scene-bar';
import styles from './timeline.module.css';
import { useSize } from '../ui/use-size';
import { type Steering, useViewport } from './use-viewport';

const SPACINGS: { id: Spacing; label: string }[] = [
  { id: 'folded', label: 'Fold long gaps' },
  { id: 'true', label: 'True scale' },
  { id: 'reading', label: 'Reading order' },
];
const GROUPINGS: { id: Grouping; label: string }[] = [
  { id: 'viewpoint', label: 'By viewpoint' },
  { id: 'character', label: 'By character' },
  { id: 'place', label: 'By place' },
  { id: 'strand', label: 'By strand' },
];
/** Kept clear for the lanes' scroll bar, so that every band is the same width. */
const SCROLL_BAR = 12;

function ZoomButtons({ frame, steering }: { frame: Frame; steering: Steering }) {
  const { ruler, width, zoom } = frame;
  return (
    <div>
      <IconButton
        icon={ZoomOut}
        label="Zoom out"
        isDisabled={zoom <= 1}
        onPress={() => steering.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        icon={ZoomIn}
        label="Zoom in"
        isDisabled={zoom >= deepestZoom(ruler, width)}
        onPress={() => steering.zoomBy(ZOOM_STEP, selectedInSight(frame))}
      />
      <IconButton
        icon={Maximize2}
        label="Show the whole story"
        isDisabled={zoom <= 1}
        onPress={() => steering.fit()}
      />
    </div>
  );
}

function Timeline({ almanac }: { almanac: Almanac }) {
  const [spacing, setSpacing] = useViewState<Spacing>('timeline.spacing', usualSpacing(almanac));
  const [chosenGrouping, setGrouping] = useViewState<Grouping>(
    'timeline.lanes',
    usualGrouping(almanac.story),
  );
  const [surface, setSurface] = useState<HTMLElement | null>(null);
  const [size, measure] = useSize();
  const selection = useSelection();

  const ruler = useMemo(() => rulerOf(almanac, spacing), [almanac, spacing]);
  const width = Math.max(1, size.width - MARGIN_WIDTH - SCROLL_BAR);
  const [viewport, steering] = useViewport(surface, ruler, width);
  const frame = useMemo(
    () => frameOf(ruler, viewport, selection.scene),
    [ruler, viewport, selection.scene],
  );

  const hasStrands = almanac.story.scenes.some(({ strand }) => strand);
  const groupings = GROUPINGS.filter(({ id }) => id !== 'strand' || hasStrands);
  const grouping = groupings.find(({ id }) => id === chosenGrouping)?.id ?? 'viewpoint';

  const legend = useMemo(
    () => legendOf(ruler, size.width, grouping !== 'viewpoint'),
    [ruler, size.width, grouping],
  );

  const controls = (
    <>
      <Picker label="Lanes" options={groupings} value={grouping} onChange={setGrouping} />
      {almanac.placed.length > 0 && (
        <Segmented
          label="Across"
          options={SPACINGS}
          value={spacing}
          onChange={(chosen) => {
            steering.fit();
            setSpacing(chosen);
          }}
        />
      )}
      <ZoomButtons frame={frame} steering={steering} />
    </>
  );
  return (
    <ViewLayout
      title="Timeline"
      beside={!ruler.byReading && <span className={styles.extent}>{extentOf(almanac)}</span>}
      controls={controls}
      bleed
    >
      <div className={styles.view}>
        <StoryTimeBar />
        <div ref={setSurface} className={styles.surface}>
          <div ref={measure} className={styles.room}>
            {size.width > 0 && (
              <Chart frame={frame} height={size.height} grouping={grouping} steering={steering} />
            )}
          </div>
        </div>
        <div className={styles.key}>
          {size.width > 0 && (
            <Picture drawing={legend.drawing} width={size.width} height={legend.height} />
          )}
        </div>
        <SceneBar ruler={ruler} scene={frame.selected} />
      </div>
    </ViewLayout>
  );
}

export function TimelineView() {
  return (
    <Answered query={useStory()}>
      {(story) =>
        story.scenes.length > 0 ? (
          <Timeline almanac={almanacOf(story)} />
        ) : (
          <ViewLayout title="Timeline">
            <Empty icon={ChartNoAxesGantt} title="No scenes yet">
              Each scene that you write or plan takes its place here, in a lane for its viewpoint.
            </Empty>
          </ViewLayout>
        )
      }
    </Answered>
  );
}
