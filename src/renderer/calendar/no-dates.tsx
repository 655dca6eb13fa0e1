import { CalendarDays } from 'lucide-react';
import { useState } from 'react';
import type { Almanac } from '../../core/story/almanac';
import { go } from '../app';
import { Button, Empty, ViewLayout } from '../ui';
import { MoveDialog } from './move-dialog';

export function NoDates({ almanac }: { almanac: Almanac }) {
  const [isDating, setIsDating] = useState(false);
  const [first] = almanac.story.scenes;
  return (
    <ViewLayout title="Calendar">
      <Empty
        icon={CalendarDays}
        title={first ? 'No scene has a date yet' : 'No scenes yet'}
        actions={
          first && (
            <>
              <Button look="primary" onPress={() => setIsDating(true)}>
                Date the first scene…
              </Button>
              <Button onPress={() => go('timeline')}>See it in reading order</Button>
            </>
          )
        }
      >
        A scene takes its place here once it opens with a date, or has a line such as{' '}
        <code>date: 1932-04-07</code> or <code>date: Day 1</code> in its frontmatter.
      </Empty>
      {first && isDating && (
        <MoveDialog
          almanac={almanac}
          scene={first}
          day={undefined}
          onClose={() => setIsDating(false)}
        />
      )}
    </ViewLayout>
  );
}
