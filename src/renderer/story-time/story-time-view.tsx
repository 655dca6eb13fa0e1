import { useState } from 'react';
import { counted } from '../../core/text/wording';
import { type Answer, propose, run, useQuery } from '../app';
import { Answered, Button, FileLink, SceneLink, Section, TextLink, ViewLayout } from '../ui';
import { AcceptButton, Reasons } from './date-reasons';
import { CalendarDialog, PinDialog } from './dialogs';
import styles from './story-time.module.css';
import { StrandOffer } from './strand-offer';

interface Props {
  time: Answer<'storyTime'>;
}

const SHOWN_AT_FIRST = 50;

function CalendarSection({ time: { calendar, described, dayOne, formsThatWork } }: Props) {
  const [dialog, setDialog] = useState<'calendar' | 'pin'>();
  const close = () => setDialog(undefined);
  return (
    <Section title="Calendar">
      <div className={styles.line}>
        {described?.fault ? (
          <p className={styles.fault}>
            The calendar in your notes cannot be used: {described.fault}
          </p>
        ) : (
          <p>{calendar}</p>
        )}
        {described ? (
          <FileLink span={described.span} />
        ) : (
          <Button onPress={() => setDialog('calendar')}>Invent a calendar…</Button>
        )}
      </div>
      {dayOne && (
        <div className={styles.line}>
          <p>
            {dayOne.pinned
              ? `Day 1 is ${dayOne.pinned}.`
              : 'Pin Day 1 to a date to have weekdays and seasons checked.'}
          </p>
          {dayOne.pinned && (
            <Button look="quiet" onPress={() => void run('pinDayOne', {})}>
              Unpin
            </Button>
          )}
          <Button onPress={() => setDialog('pin')}>Pin Day 1…</Button>
        </div>
      )}
      <p className={styles.aside}>
        A scene’s date goes after <code>date:</code> in its frontmatter. {formsThatWork}
      </p>
      {dialog === 'calendar' && <CalendarDialog onClose={close} />}
      {dialog === 'pin' && <PinDialog onClose={close} />}
    </Section>
  );
}

function StrandsSection({ time: { strands, strandOffer, hasStrandChoice } }: Props) {
  const forget = (
    <TextLink onPress={() => void run('reconsiderStrands', {})}>Forget my choice</TextLink>
  );
  return (
    <Section title="Strands" note={hasStrandChoice && forget}>
      {strandOffer && <StrandOffer offer={strandOffer} />}
      {strands.length > 1 &&
        strands.map(({ name, scenes }) => (
          <div key={name} className={styles.line}>
            <p>{name || 'Main strand'}</p>
            <span className={styles.quiet}>{counted(scenes, 'scene')}</span>
          </div>
        ))}
      <p className={styles.aside}>
        Order is checked within each strand. <code>timeline: war</code> puts a scene on one, and{' '}
        <code>meanwhile: true</code> marks a single step back.
      </p>
    </Section>
  );
}

function WorkedOutSection({ time: { workedOut, stated, undated } }: Props) {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const sceneIds = workedOut.filter(({ kind }) => kind === 'day').map(({ sceneId }) => sceneId);
  const acceptAll = (
    <TextLink onPress={() => void propose('acceptDates', { sceneIds })}>
      Accept all {sceneIds.length} exact days…
    </TextLink>
  );
  return (
    <Section title="Dates worked out" note={sceneIds.length > 1 && acceptAll}>
      <p className={styles.aside}>
        Of {counted(stated + workedOut.length + undated, 'scene')}: {stated} dated by you,{' '}
        {workedOut.length} worked out{undated > 0 && `, ${undated} undated`}.
      </p>
      <ul>
        {workedOut.slice(0, limit).map((date) => (
          <li key={date.sceneId} className={styles.row}>
            <SceneLink id={date.sceneId} />
            <div>
              <p className={styles.when}>
                {date.when}
                {date.kind === 'provisional' && <span className={styles.quiet}> provisional</span>}
              </p>
              <Reasons date={date} />
            </div>
            <AcceptButton date={date} />
          </li>
        ))}
      </ul>
      {workedOut.length > limit && (
        <TextLink onPress={() => setLimit(limit + SHOWN_AT_FIRST)}>
          Show more of the {workedOut.length}
        </TextLink>
      )}
    </Section>
  );
}

export function StoryTimeView() {
  return (
    <ViewLayout title="Story time">
      <Answered query={useQuery('storyTime', {})}>
        {(time) => (
          <div className={styles.page}>
            <CalendarSection time={time} />
            <StrandsSection time={time} />
            <WorkedOutSection time={time} />
          </div>
        )}
      </Answered>
    </ViewLayout>
  );
}
