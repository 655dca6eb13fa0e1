import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import type { Almanac } from '../../core/story/almanac';
import { type Room, roomFor } from '../../core/story/day';
import type { StoryScene } from '../../core/story/story';
import { counted } from '../../core/text/wording';
import { isOneDay } from '../../core/time/story-date';
import { type Answer, commit, usePreview, useQuery } from '../app';
import { Button, ChangePreview, Checkbox, Dialog, IconButton, TextInput } from '../ui';
import { Forecast, useForecast } from './forecast';
import styles from './move.module.css';

interface MoveDialogProps {
  almanac: Almanac;
  scene: StoryScene;
  /** Where it was put down. The writer can type another. */
  day: number | undefined;
  onMoved?: (day: number) => void;
  onClose: () => void;
}

function distanceOf({ date, when }: StoryScene, day: number): string {
  if (!date || !isOneDay(date) || date.first === day) return '';
  return `, ${counted(Math.abs(day - date.first), 'day')} ${day < date.first ? 'before' : 'after'} ${when}`;
}

function describeRoom({ previous, next }: Room): string {
  const sides = [
    previous && `follows “${previous.title}” (${previous.when})`,
    next && `comes before “${next.title}” (${next.when})`,
  ];
  return `In the book it ${sides.filter(Boolean).join(' and ')}.`;
}

type AlongProps = Answer<'followers'>['later'] & ComponentProps<typeof Checkbox>;

/** The offer to take other scenes along. Nothing if there are none that could go. */
function Along({ shifted, left, children, ...tick }: AlongProps) {
  if (shifted === 0) return null;
  return (
    <Checkbox {...tick}>
      {children}
      {tick.isSelected &&
        left > 0 &&
        ` (${counted(left, 'scene')} with no exact date will be left as written)`}
    </Checkbox>
  );
}

/** Shows what a new date would mend and break, and each word that it would change, before it does. */
export function MoveDialog({ almanac, scene, day: dropped, onMoved, onClose }: MoveDialogProps) {
  const { calendar, openingDay } = almanac;
  const room = roomFor(almanac, scene);
  const [chosen, setChosen] = useState<number | string>(dropped ?? '');
  const [shiftLater, setShiftLater] = useState(false);
  const [shiftChapter, setShiftChapter] = useState(false);
  const text = typeof chosen === 'string' ? chosen : calendar.format(chosen, 'long');
  const near = dropped ?? room?.previous?.date.first ?? openingDay;
  const typed = useQuery(
    'dayTyped',
    typeof chosen === 'string' && chosen.trim() ? { text, near } : null,
  );
  const day = typeof chosen === 'number' ? chosen : typed.isCurrent ? typed.data?.day : undefined;

  const move = day === undefined ? null : { sceneId: scene.id, day, shiftLater, shiftChapter };
  const { data: preview, isCurrent } = usePreview('moveScene', move);
  const changesNothing = preview?.files.length === 0;
  const forecast = useForecast(changesNothing ? null : move);
  const followers = useQuery('followers', { sceneId: scene.id }).data;
  const ready = isCurrent && forecast.isWhole && !forecast.error ? preview : undefined;
  const confirm = async () => {
    if (!ready || day === undefined || !(await commit(ready))) return;
    onClose();
    onMoved?.(day);
  };
  const step = (days: number) => () => day !== undefined && setChosen(day + days);

  return (
    <Dialog
      title={`${scene.date ? 'Move' : 'Date'} “${scene.title}”`}
      onClose={onClose}
      buttons={
        <Button look="primary" isDisabled={!ready} onPress={() => void confirm()}>
          {scene.date ? 'Move' : 'Set the date'}
        </Button>
      }
    >
      <div className={styles.date}>
        <TextInput
          label="New date"
          placeholder={calendar.format(near ?? 0, 'long')}
          autoFocus
          onFocus={({ target }) => target.select()}
          value={text}
          onChange={setChosen}
          onKeyDown={(event) => {
            if (event.key === 'Enter') void confirm();
            else event.continuePropagation();
          }}
        />
        <IconButton
          icon={ChevronLeft}
          label="A day earlier"
          isDisabled={day === undefined}
          onPress={step(-1)}
        />
        <IconButton
          icon={ChevronRight}
          label="A day later"
          isDisabled={day === undefined}
          onPress={step(1)}
        />
      </div>
      {room && <p className={styles.waiting}>{describeRoom(room)}</p>}
      {followers && (
        <div className={styles.followers}>
          <Along {...followers.chapter} isSelected={shiftChapter} onChange={setShiftChapter}>
            Shift the rest of chapter {scene.chapter} with it,{' '}
            {counted(followers.chapter.shifted, 'scene')}
          </Along>
          <Along {...followers.later} isSelected={shiftLater} onChange={setShiftLater}>
            Shift the{' '}
            {followers.later.shifted === 1
              ? 'later scene'
              : counted(followers.later.shifted, 'later scene')}{' '}
            with it
          </Along>
        </div>
      )}
      <div className={styles.outcome} role="status">
        <p className={styles.day}>
          {day === undefined
            ? (typed.data?.fault ?? 'Type a date.')
            : calendar.format(day, 'full') + distanceOf(scene, day)}
        </p>
        {day !== undefined &&
          (changesNothing ? (
            <p className={styles.waiting}>That is its date now. Type another.</p>
          ) : (
            <Forecast {...forecast} limit={8} />
          ))}
      </div>
      {preview && day !== undefined && !changesNothing && !forecast.error && (
        <ChangePreview preview={preview} />
      )}
    </Dialog>
  );
}
