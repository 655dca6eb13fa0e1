import { CircleAlert, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { IconButton, TextLink } from '../ui';
import styles from './frame.module.css';
import { say, useToast } from './toasts';

const SHOWN_FOR = 8000;

export function ToastBar() {
  const { toast } = useToast();
  const [held, setHeld] = useState<typeof toast>();
  useEffect(() => {
    if (!toast || toast.failed || toast === held) return;
    const timer = setTimeout(() => say(undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [toast, held]);

  return (
    // The attribute keeps it in reach, and heard, while a dialog is open.
    <div role="status" aria-label="Messages" className={styles.toasts} data-react-aria-top-layer>
      {toast && (
        <div
          className={styles.toast}
          onPointerMove={() => setHeld(toast)}
          onPointerLeave={() => setHeld(undefined)}
          onFocus={() => setHeld(toast)}
        >
          {toast.failed && <CircleAlert color="var(--critical)" />}
          <p>{toast.message}</p>
          {toast.action && <TextLink onPress={toast.action.run}>{toast.action.label}</TextLink>}
          <IconButton icon={X} label="Close this message" onPress={() => say(undefined)} />
        </div>
      )}
    </div>
  );
}
