import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Almanac } from '../../core/story/almanac';
import { type Room, roomFor } from '../../core/story/day';
import type { StoryScene } from '../../core/story/story';
import { counted } from '../../core/text/wording';
import { isOneDay } from '../../core/time/story-date';
import { commit, select, usePreview, useQuery } from '../app';
import { Button, ChangePreview, Checkbox, Dialog, IconButton, TextInput } from '../ui';
import { Forecast, useForecast } from './forecast';
import styles from './move.module.css';

interface MoveDialogProps {
  almanac: Almanac;
  scene: StoryScene;
  /** Where it was put down. The writer can type another. */
  day: number | undefined;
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

/** Shows what a new date would mend and break, and each word that it would change, before it does. */
export function MoveDialog({ almanac, scene, day: dropped, onClose }: MoveDialogProps) {
  const { calendar, openingDay } = almanac;
  const room = roomFor(almanac, scene);
  const [chosen, setChosen] = useState<number | string>(dropped ?? '');
  const [shiftLater, setShiftLater] = useState(false);
  const text = typeof chosen === 'string' ? chosen : calendar.format(chosen, 'long');
  const near = dropped ?? room?.previous?.date.first ?? openingDay;
  const typed = useQuery(
    'dayTyped',
    typeof chosen === 'string' && chosen.trim() ? { text, near } : null,
  );
  const day = typeof chosen === 'number' ? chosen : typed.isCurrent ? typed.data?.day : undefined;

  const move = day === undefined ? null : { sceneId: scene.id, day, shiftLater };
  const forecast = useForecast(move);
  const { data: preview, isCurrent } = usePreview('moveScene', move);
  const later = useQuery('laterScenes', { sceneId: scene.id }).data;
  const ready =
    isCurrent && forecast.isWhole && !forecast.error && preview && preview.files.length > 0
      ? preview
      : undefined;
  const confirm = async () => {
    if (!ready || !(await commit(ready))) return;
    onClose();
    select({ scene: scene.id, day });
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
      <div className={styles.outcome} role="status">
        <p className={styles.day}>
          {day === undefined
            ? (typed.data?.fault ?? 'Type a date.')
            : calendar.format(day, 'full') + distanceOf(scene, day)}
        </p>
        {day !== undefined && <Forecast {...forecast} limit={8} />}
      </div>
      {later && later.shifted > 0 && (
        <Checkbox isSelected={shiftLater} onChange={setShiftLater}>
          Shift the {later.shifted === 1 ? 'later scene' : counted(later.shifted, 'later scene')}{' '}
          with it
          {shiftLater &&
            later.left > 0 &&
            ` (${counted(later.left, 'scene')} with no exact date will be left as written)`}
        </Checkbox>
      )}
      {preview && day !== undefined && !forecast.error && <ChangePreview preview={preview} />}
    </Dialog>
  );
}
