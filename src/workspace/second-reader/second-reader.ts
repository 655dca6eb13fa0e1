import type { Scene } from '../../core/project/scene';
import { type Opinion, withOpinion } from '../../core/second-reader/opinion';
import type { Progress } from '../../core/second-reader/progress';
import { memoised } from '../../core/text/memo';
import { messageOf } from '../../core/text/wording';
import type { Novel } from '../novel';
import { AnswerStore } from './answer-store';
import { Consultation } from './consultation';
import { type ModelSetting, readModelSetting, writeModelSetting } from './model-setting';
import { readBook, type Reading } from './read-book';

/** `paused` goes on from where it was when resumed; `cancelled` also takes its findings away. */
export type Phase = 'off' | 'reading' | 'done' | 'paused' | 'cancelled' | 'failed';

export interface Status extends Progress {
  phase: Phase;
  fault: string | undefined;
}

/** How long the book must be still before it is read again. */
const SETTLING = 800;

const NO_PROGRESS: Progress = { scenes: 0, read: 0, secondsLeft: undefined };

/** Keeps the model reading an open novel in the background, and its findings laid over the rules'. */
class SecondReader {
  status: Status = { ...NO_PROGRESS, phase: 'off', fault: undefined };

  private model: Consultation | undefined;
  private modelKey = '';
  private work = new AbortController();
  private timer: NodeJS.Timeout | undefined;
  private isPublishing = false;
  private published: { opinion: Opinion; key: string } | undefined;

  constructor(private readonly novel: Novel) {
    novel.onChange(() => {
      if (this.isPublishing || ['off', 'cancelled'].includes(this.status.phase)) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.read(this.status.phase), SETTLING).unref();
    });
  }

  /** Read afresh each time, since another window may have changed it. */
  get setting(): ModelSetting {
    return readModelSetting(this.novel.dataDir);
  }

  /** The model that the writer has switched on, if any. Throws a `ModelFault` for a bad address. */
  consultation(): Consultation | undefined {
    const { isOn, address, model } = this.setting;
    const key = isOn && model ? `${address} ${model}` : '';
    if (key === this.modelKey) return this.model;
    this.model?.abort();
    this.model = key ? new Consultation({ address, model }, this.novel.dataDir) : undefined;
    this.modelKey = key;
    return this.model;
  }

  /** Begins or resumes, if the model is switched on. The promise is kept when it stops. */
  start(): Promise<void> {
    return this.read('reading');
  }

  pause(): void {
    this.halt('paused');
  }

  cancel(): void {
    this.halt('cancelled');
    this.publish(undefined);
  }

  configure(setting: ModelSetting): void {
    writeModelSetting(this.novel.dataDir, setting);
    void this.start();
  }

  forgetAnswers(): void {
    if (this.status.phase !== 'off') this.cancel();
    AnswerStore.forgetAll(this.novel.dataDir);
    this.modelKey = '';
    this.model = undefined;
  }

  private halt(phase: Phase): void {
    clearTimeout(this.timer);
    this.work.abort();
    this.model?.abort();
    this.status = { ...this.status, phase, fault: undefined };
  }

  /** While paused, it only finds again the places of what it has already found. */
  private async read(from: Phase): Promise<void> {
    const phase = from === 'paused' ? from : 'reading';
    this.work.abort();
    this.status = { ...this.status, phase, fault: undefined };
    const { signal } = (this.work = new AbortController());
    try {
      const model = this.consultation();
      if (!model) {
        this.halt('off');
        return this.publish(undefined);
      }
      const { project } = this.novel.ruled;
      const isSaved = ({ span: { file } }: Scene) =>
        this.novel.savedFile(file)?.text === project.folder.files.get(file)?.text;
      const mayAsk = (scene: Scene) => {
        const { isOn, address, model: name } = this.setting;
        return (
          phase === 'reading' && isOn && `${address} ${name}` === this.modelKey && isSaved(scene)
        );
      };
      const report = ({ opinion, progress, fault }: Reading, now: Phase = phase) => {
        if (signal.aborted) return;
        this.status = { ...progress, fault, phase: now };
        this.publish(opinion);
      };
      const reading = await readBook(project, model, { signal, mayAsk, onProgress: report });
      report(reading, phase === 'paused' ? phase : reading.fault ? 'failed' : 'done');
    } catch (error) {
      this.status = { ...this.status, phase: 'failed', fault: messageOf(error) };
    }
  }

  /** Each publication is a revision for the window, so one that says nothing new is skipped. */
  private publish(opinion: Opinion | undefined): void {
    const key = JSON.stringify([opinion?.problems ?? [], opinion?.notices ?? []]);
    const last = this.published;
    const isStillShown =
      opinion?.problems.length === 0 || last?.opinion.project === opinion?.project;
    if (key === (last?.key ?? '[[],[]]') && (isStillShown || !opinion)) return;
    this.published = opinion && { opinion, key };
    this.isPublishing = true;
    this.novel.setOpinion(opinion && ((rules) => withOpinion(rules, opinion)));
    this.isPublishing = false;
  }
}

export const secondReaderOf = memoised((novel: Novel) => new SecondReader(novel));
