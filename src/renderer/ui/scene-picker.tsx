import { type ReactNode, useState } from 'react';
import { Autocomplete, ListBox, ListBoxItem, ListLayout, Virtualizer } from 'react-aria-components';
import { sceneName } from '../../core/project/scene';
import { folded } from '../../core/text/wording';
import type { SceneSummary } from '../../ipc/summary';
import { useBook } from '../app/store';
import { SearchInput } from './controls';
import { sceneLabel, sceneNumber } from './links';
import { Dialog } from './overlays';
import styles from './scene-picker.module.css';

interface ScenePickerProps {
  title: string;
  onChoose: (sceneId: string) => void;
  onClose: () => void;
  children?: ReactNode;
}

/** A dialog that finds one scene among any number. */
export function ScenePicker({ title, onChoose, onClose, children }: ScenePickerProps) {
  const { scenes, calendar } = useBook();
  const [typed, setTyped] = useState('');
  const dateOf = ({ date }: SceneSummary) => (date ? calendar.format(date.first, 'long') : '');
  const matches = (scene: SceneSummary) =>
    folded(
      [sceneNumber(scene), sceneLabel(scene), scene.id, scene.pov, dateOf(scene)].join(' '),
    ).includes(folded(typed));
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Autocomplete inputValue={typed} onInputChange={setTyped}>
        <SearchInput
          label="Find a scene by its title, number or date"
          className={styles.search}
          autoFocus
        />
        <Virtualizer layout={ListLayout} layoutOptions={{ rowSize: 32 }}>
          <ListBox
            aria-label="Scenes"
            className={styles.list}
            items={typed ? scenes.filter(matches) : scenes}
            onAction={(id) => onChoose(String(id))}
            renderEmptyState={() => <p className={styles.scene}>No scene matches.</p>}
          >
            {(scene) => (
              <ListBoxItem className={styles.scene} textValue={sceneLabel(scene)}>
                <span className={styles.aside}>{sceneNumber(scene)}</span>
                <span className={styles.title}>{scene.title ?? sceneName(scene)}</span>
                <span className={styles.aside}>{dateOf(scene)}</span>
              </ListBoxItem>
            )}
          </ListBox>
        </Virtualizer>
      </Autocomplete>
    </Dialog>
  );
}
