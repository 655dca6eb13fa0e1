import { useEffect, useEffectEvent } from 'react';
import type { WindowEvent } from '../../ipc/contract';
import { bridge, call } from './bridge';
import type { Action } from './registration';
import { isPressed } from './shortcuts';

const MOUSE_BUTTONS: Record<number, string> = { 3: 'back', 4: 'forward' };

/** Lets the native menu, the keyboard and the mouse's side buttons run the actions. */
export function useActionTriggers(actions: readonly Action[]): void {
  const perform = (test: (action: Action) => boolean) => {
    const action = actions.find((action) => action.enabled !== false && test(action));
    action?.run();
    return Boolean(action);
  };
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented) return;
    const isTheirs = ({ shortcut }: Action) => Boolean(shortcut && isPressed(shortcut, event));
    if (perform(isTheirs)) event.preventDefault();
  });
  const onMouse = useEffectEvent(({ button }: MouseEvent) => {
    perform(({ id }) => id === MOUSE_BUTTONS[button]);
  });
  const onMenu = useEffectEvent((event: WindowEvent) => {
    if (event.type === 'action') perform(({ id }) => id === event.id);
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), listening);
    window.addEventListener('mouseup', (event) => onMouse(event), listening);
    listening.signal.addEventListener(
      'abort',
      bridge.listen((event) => onMenu(event)),
    );
    return () => listening.abort();
  }, []);

  // As JSON, which drops each `run`, and changes only when the menu should.
  const menu = JSON.stringify(actions.map((action) => ({ group: 5, enabled: true, ...action })));
  useEffect(() => void call('setMenu', JSON.parse(menu) as []), [menu]);
}
