import { attempt, say } from '../app';
import { call } from '../app/bridge';

export function saveReport(): Promise<boolean> {
  const saveAndSay = async () => {
    const folder = await call('saveReport');
    const show = () => void attempt(call('showInFolder', folder));
    say({ message: `The report is saved in ${folder}`, action: { label: 'Show', run: show } });
  };
  return attempt(saveAndSay());
}
