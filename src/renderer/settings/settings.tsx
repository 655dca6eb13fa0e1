import { groupedBy } from '../../core/text/grouping';
import { counted } from '../../core/text/wording';
import type { Theme } from '../../ipc/contract';
import { attempt, run, useBook, useQuery } from '../app';
import { call } from '../app/bridge';
import { FEATURES } from '../app/features';
import { useApp } from '../app/store';
import { Answered, Section, Segmented, Switch, ViewLayout } from '../ui';
import styles from './settings.module.css';

const THEMES = [
  { id: 'system', label: 'Follow the system' },
  { id: 'light', label: 'Paper' },
  { id: 'dark', label: 'Ink' },
] as const;

const CHECKERS = { timeline: 'Rules about time', canon: 'Rules about canon' };

function setTheme(theme: Theme) {
  useApp.setState({ theme });
  void attempt(call('setTheme', theme));
}

function Rules() {
  const found = groupedBy(useBook().findings, ({ rule }) => rule);
  return (
    <Answered query={useQuery('rules', {})}>
      {(rules) =>
        [...groupedBy(rules, ({ checker }) => checker)].map(([checker, group]) => (
          <Section
            key={checker}
            title={CHECKERS[checker]}
            note="For this book, kept in throughline.json"
          >
            <ul>
              {group.map(({ id, description, isOn }) => (
                <li key={id} className={styles.rule}>
                  <Switch
                    isSelected={isOn}
                    onChange={(on) => void run('switchRule', { rule: id, on })}
                  >
                    {description}
                  </Switch>
                  {found.has(id) && (
                    <span className={styles.count}>
                      {counted(found.get(id)?.length ?? 0, 'problem')}
                    </span>
                  )}
                </li>
              ))}
            </ul>
          </Section>
        ))
      }
    </Answered>
  );
}

export function Settings() {
  const theme = useApp((state) => state.theme);
  return (
    <ViewLayout title="Settings">
      <div className={styles.page}>
        <Section title="Appearance" note="For every book">
          <Segmented label="Appearance" options={THEMES} value={theme} onChange={setTheme} />
        </Section>
        {FEATURES.map(({ settings: Part }, index) => Part && <Part key={index} />)}
        <Rules />
      </div>
    </ViewLayout>
  );
}
