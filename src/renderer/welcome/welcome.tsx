import { BookOpen, ChevronRight, Feather, FolderOpen, Lock, type LucideIcon } from 'lucide-react';
import { Button as BareButton } from 'react-aria-components';
import { attempt } from '../app';
import { call } from '../app/bridge';
import { Button, viewpointColour } from '../ui';
import { RecentNovels } from './recent-novels';
import styles from './welcome.module.css';

/** Each digit is a scene in that viewpoint's colour; “o” is a flashback. */
const EMBLEM = '1.2.3...1.3.1...o.2.3...1.2...3.1.2...1.3';

function Emblem() {
  const xOf = (place: number) => 6 + place * 12.7;
  const flashback = xOf(EMBLEM.indexOf('o'));
  return (
    <svg className={styles.emblem} viewBox="0 0 520 70" aria-hidden>
      <path d="M-2000 62H2000" stroke="var(--edge)" strokeWidth="1.5" />
      <path
        d={`M-40 62C-10 -10 ${flashback - 30} -10 ${flashback} 62`}
        fill="none"
        stroke="var(--pov-1)"
        strokeWidth="1.5"
        strokeDasharray="4 4"
      />
      <circle cx="-40" cy="62" r="3" fill="var(--pov-1)" />
      <circle
        cx={flashback}
        cy="62"
        r="5"
        fill="var(--paper)"
        stroke="var(--pov-1)"
        strokeWidth="1.5"
      />
      {[...EMBLEM].map(
        (slot, place) =>
          Number(slot) > 0 && (
            <circle
              key={place}
              cx={xOf(place)}
              cy="62"
              r="5.5"
              fill={viewpointColour(Number(slot))}
            />
          ),
      )}
    </svg>
  );
}

interface WayProps {
  icon: LucideIcon;
  title: string;
  action: 'openSample' | 'newNovel';
  children: string;
}

function Way({ icon: Icon, title, action, children }: WayProps) {
  return (
    <BareButton className={styles.way} onPress={() => void attempt(call(action))}>
      <Icon />
      <span>
        <strong>{title}</strong>
        {children}
      </span>
      <ChevronRight />
    </BareButton>
  );
}

export function Welcome() {
  return (
    <main className={styles.welcome}>
      <div className={styles.start}>
        <div className={styles.middle}>
          <Emblem />
          <h1>Throughline</h1>
          <p className={styles.lead}>
            Open the folder you already write in,
            <br />
            and see where the story contradicts itself.
          </p>
          <p className={styles.open}>
            <Button look="primary" onPress={() => void attempt(call('chooseNovel'))}>
              <FolderOpen />
              Open a novel folder…
            </Button>
            or drop it on this window
          </p>
          <Way icon={BookOpen} title="Try the sample novel" action="openSample">
            A short book with a few slips left in for you to find.
          </Way>
          <Way icon={Feather} title="Start a new novel" action="newNovel">
            A folder with an outline, a cast list and a timeline to fill in.
          </Way>
        </div>
        <p className={styles.promise}>
          <Lock />
          Works offline. Your words stay on this computer, and nothing changes until you ask.
        </p>
      </div>
      <RecentNovels />
    </main>
  );
}
