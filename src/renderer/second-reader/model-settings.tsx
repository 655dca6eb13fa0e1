import { useState } from 'react';
import { counted, messageOf } from '../../core/text/wording';
import { type Answer, ask } from '../app';
import { Button, Picker, Section, Switch, TextInput } from '../ui';
import styles from './second-reader.module.css';
import { useModel } from './use-model';

type Setting = Answer<'modelStatus'>['setting'];

function ModelForm({ setting, onSaved }: { setting: Setting; onSaved: () => unknown }) {
  const [address, setAddress] = useState(setting.address);
  const [model, setModel] = useState(setting.model);
  const [names, setNames] = useState(model ? [model] : []);
  const [said, setSaid] = useState('');
  const saying = (waiting: string, work: () => Promise<string>) => {
    setSaid(waiting);
    void work().then(setSaid, (error) => setSaid(messageOf(error)));
  };

  const list = async () => {
    const models = await ask('listModels', { address });
    const local = models.filter(({ isHosted }) => !isHosted).map(({ name }) => name);
    setNames(local);
    setModel(local.includes(model) ? model : (local[0] ?? ''));
    const hosted = models.length - local.length;
    const leftOut =
      hosted > 0 ? ` ${counted(hosted, 'hosted model is', 'hosted models are')} left out.` : '';
    return `The server has ${counted(local.length, 'model')}.${leftOut}`;
  };
  const test = async () => {
    const { right, asked } = await ask('tryModel', { address, model });
    return right === asked
      ? 'It answers, and got both trial questions right.'
      : 'It answers, but got an easy trial question wrong. Expect little of it.';
  };
  const save = async (isOn: boolean) => {
    await ask('setModel', { isOn, address, model });
    await onSaved();
    return isOn ? 'It is reading. Its progress and findings are in Problems.' : '';
  };

  return (
    <>
      <div className={styles.row}>
        <TextInput
          label="Server’s address"
          value={address}
          onChange={setAddress}
          isDisabled={setting.isOn}
        />
        <Button isDisabled={setting.isOn} onPress={() => saying('Asking the server…', list)}>
          List its models
        </Button>
      </div>
      <p className={styles.aside}>Ollama uses port 11434, LM Studio 1234 and llama-server 8080.</p>
      {names.length > 0 && (
        <div className={styles.row}>
          {setting.isOn ? (
            <p className={styles.chosen}>{model}</p>
          ) : (
            <Picker
              look="plain"
              label="Model"
              options={names.map((id) => ({ id, label: id }))}
              value={model}
              onChange={setModel}
            />
          )}
          <Button onPress={() => saying('Asking it two trial questions…', test)}>Test it</Button>
        </div>
      )}
      <Switch
        isSelected={setting.isOn}
        isDisabled={!model}
        onChange={(isOn) => saying('', () => save(isOn))}
      >
        Let this model read my books
      </Switch>
      <p role="status">{said}</p>
    </>
  );
}

export function ModelSettings() {
  const { setting, refresh, steer } = useModel();
  return (
    <Section title="A second reader" note="For every book">
      <div className={styles.form}>
        <p>
          A language model that you already run on this computer can look for what rules cannot: an
          act out of character, or a rule of your world broken in other words. It can also suggest
          answers to a beat sheet’s open questions. It never writes prose, and everything else works
          without it.
        </p>
        {setting && <ModelForm setting={setting} onSaved={refresh} />}
        <p className={styles.aside}>
          Passages and canon go only to an address on this computer, and a model that the server
          says is hosted is refused. Throughline cannot see what the server does next: a proxy, a
          tunnel or LM Studio’s LM Link can pass text on without saying so.
        </p>
        <div>
          <Button onPress={() => steer('forgetAnswers')}>Forget its answers</Button>
        </div>
      </div>
    </Section>
  );
}
