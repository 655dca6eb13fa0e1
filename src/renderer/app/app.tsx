import { type DragEvent, useState } from 'react';
import type { Session } from '../../ipc/contract';
import { Palette } from '../palette/palette';
import { Welcome } from '../welcome/welcome';
import { useActionTriggers } from './action-triggers';
import { useActions } from './actions';
import { bridge, valueOrThrow } from './bridge';
import { Frame } from './frame';
import styles from './frame.module.css';
import { Opening } from './opening';
import { useApp } from './store';
import { ToastBar } from './toast-bar';
import { attempt } from './toasts';

function Page({ session }: { session: Session }) {
  const hasBook = useApp((state) => Boolean(state.book));
  if (session.phase === 'welcome') return <Welcome />;
  return hasBook ? <Frame /> : <Opening session={session} />;
}

/** Apart from the page, so that a change in what can be done redraws nothing else. */
function Actions() {
  const actions = useActions();
  useActionTriggers(actions);
  return <Palette actions={actions} />;
}

function DropTarget({ children }: { children: React.ReactNode }) {
  const [isOver, setIsOver] = useState(false);
  const forFiles = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    handle(event);
  };
  const drop = ({ dataTransfer }: DragEvent) => {
    const [file] = dataTransfer.files;
    setIsOver(false);
    if (file) void attempt(valueOrThrow(bridge.openDropped(file)));
  };
  return (
    <div
      className={styles.window}
      onDragEnterCapture={forFiles(() => setIsOver(true))}
      onDragOverCapture={forFiles(() => setIsOver(true))}
      onDragLeaveCapture={forFiles(({ relatedTarget }) => setIsOver(relatedTarget !== null))}
      onDropCapture={forFiles(drop)}
    >
      {children}
      {isOver && <div className={styles.drop}>Drop the folder to open it</div>}
    </div>
  );
}

export function App() {
  const session = useApp((state) => state.session);
  if (!session) return null;
  return (
    <DropTarget>
      <Page session={session} />
      <Actions />
      <ToastBar />
    </DropTarget>
  );
}
