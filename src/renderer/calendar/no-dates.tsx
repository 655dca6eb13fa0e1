import { CalendarDays } from 'lucide-react';
import { useEffect } from 'react';
import type { Almanac } from '../../core/story/almanac';
import { select } from '../app';
import { Button, Empty, ViewLayout } from '../ui';
import styles from './calendar.module.css';
import { askForDate } from './date-scene-dialog';

export function NoScenes() {
  return (
    <ViewLayout title="Calendar">
      <Empty icon={CalendarDays} title="No scenes yet">
        A scene takes its place here once it opens with a date, or has a line such as{' '}
        <code>date: 1932-04-07</code> or <code>date: Day 1</code> in its frontmatter.
      </Empty>
    </ViewLayout>
  );
}

/** Says that the days on show are only somewhere to draw the scenes. */
export function NoDates({ almanac }: { almanac: Almanac }) {
  const [first] = almanac.story.scenes;
  // In the book's own calendar, one of these days would be some other day altogether.
  useEffect(() => () => select({ day: undefined }), []);
  return (
    <div className={styles.sketched}>
      <p>
        No scene has a date yet, so each {first?.chapter === undefined ? 'one' : 'chapter'} is drawn
        on a day of its own. Nothing is checked against these days.
      </p>
      <Button look="primary" onPress={() => askForDate(first?.id)}>
        Date the first scene…
      </Button>
    </div>
  );
}
