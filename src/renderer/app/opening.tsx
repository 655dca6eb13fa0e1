import { baseName } from '../../core/text/paths';
import type { Session } from '../../ipc/contract';
import { Button, Failed, Loading } from '../ui';
import { call } from './bridge';
import styles from './frame.module.css';
import { attempt } from './toasts';

/** The window from the choice of a folder until its first result, or why there is none. */
export function Opening({ session }: { session: Exclude<Session, { phase: 'welcome' }> }) {
  const name = baseName(session.root.replaceAll('\\', '/'));
  if (session.phase !== 'failed') {
    const progress = session.phase === 'opening' ? session.progress : undefined;
    return (
      <main className={styles.window}>
        <Loading
          label={`${name}: ${progress?.label ?? 'opening'}…`}
          fraction={progress?.fraction}
        />
      </main>
    );
  }
  return (
    <main className={styles.window}>
      <Failed
        title={`“${name}” could not be opened`}
        actions={
          <>
            <Button look="primary" onPress={() => void attempt(call('chooseNovel'))}>
              Choose another folder…
            </Button>
            <Button onPress={() => void attempt(call('reopenNovel'))}>Try again</Button>
            <Button onPress={() => void attempt(call('closeNovel'))}>Back</Button>
          </>
        }
      >
        {session.message}
      </Failed>
    </main>
  );
}
