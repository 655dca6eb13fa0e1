import { Check, ChevronLeft, ChevronRight, Undo2 } from 'lucide-react';
import { sheetFile } from '../../core/planning/sheet/sheet';
import type { WizardCard, WizardView } from '../../core/planning/views/wizard';
import { sumOf } from '../../core/text/grouping';
import { counted } from '../../core/text/wording';
import { useQuery, useSelection, useViewState } from '../app';
import { Suggest } from '../second-reader/suggest';
import { useModel } from '../second-reader/use-model';
import { Button, ViewLayout } from '../ui';
import { Balance } from './balance';
import { OutlineStep } from './outline-step';
import { ReviewStep } from './review-step';
import { ScenesStep } from './scenes-step';
import { SheetPane } from './sheet-pane';
import type { Work } from './use-choices';
import { type HueOf, useHues } from './use-hues';
import { ViewpointStep } from './viewpoint-step';
import styles from './wizard.module.css';

const STEPS = [
  { id: 'outline', title: 'Outline', Body: OutlineStep },
  { id: 'scenes', title: 'Scenes', Body: ScenesStep },
  { id: 'viewpoint', title: 'Point of view', Body: ViewpointStep },
  { id: 'review', title: 'Review', Body: ReviewStep },
] as const;

export type Step = 'outline' | 'scenes' | 'viewpoint' | 'review';

export interface StepProps {
  plan: WizardView;
  work: Work;
  selected: WizardCard | undefined;
  onSelect: (card: WizardCard) => void;
  hueOf: HueOf;
}

interface WizardProps extends Pick<StepProps, 'plan' | 'work'> {
  step: Step;
  onStep: (step: Step) => void;
  /** Undefined while there is no board to go back to. */
  onClose: (() => void) | undefined;
  onGenerated: () => void;
}

function StepList({ at, onStep }: { at: number } & Pick<WizardProps, 'onStep'>) {
  return (
    <ol className={styles.steps} aria-label="Steps">
      {STEPS.map(({ id, title }, index) => (
        <li key={id}>
          <button type="button" aria-current={index === at && 'step'} onClick={() => onStep(id)}>
            <span aria-hidden data-done={index < at || undefined}>
              {index < at ? <Check /> : index + 1}
            </span>
            {title}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Wizard({ plan, work, step, onStep, onClose, onGenerated }: WizardProps) {
  const cards = plan.chapters.flatMap((chapter) => chapter.cards);
  const hueOf = useHues(cards);
  const { scene } = useSelection();
  const [key, setKey] = useViewState('plan.card', '');
  const selected =
    cards.find((card) => card.key === key) ?? cards.find(({ id }) => id === scene) ?? cards[0];
  const { data: sheet } = useQuery(
    'wizardSheet',
    selected ? { choices: work.choices, key: selected.key } : null,
  );
  const at = Math.max(
    0,
    STEPS.findIndex(({ id }) => id === step),
  );
  const [previous, { Body } = STEPS[0], next] = [STEPS[at - 1], STEPS[at], STEPS[at + 1]];
  const open = sumOf(cards, ({ questions }) => questions);
  const hasModel = useModel().setting?.isOn;
  const suggestFor = (scenes: readonly WizardCard[], label: string, field?: string) =>
    hasModel &&
    scenes.length > 0 &&
    field !== 'Timeline' && (
      <Suggest
        choices={work.choices}
        scenes={scenes.map((card) => card.key)}
        field={field}
        onSuggested={work.suggest}
      >
        {label}
      </Suggest>
    );
  const generate = async () => (await work.generate()) && onGenerated();

  return (
    <div className={styles.wizard}>
      <ViewLayout
        bleed
        title="Plan"
        controls={<StepList at={at} onStep={onStep} />}
        detail={
          selected && (
            <SheetPane
              kind="Live preview"
              card={selected}
              hue={hueOf(selected.pov)}
              sheet={sheet?.file === sheetFile(selected.id) ? sheet : undefined}
              helpWith={(field) => suggestFor([selected], 'Ask the local model', field)}
              onEdit={(edit) => work.edit(selected.key, edit)}
            />
          )
        }
      >
        <div className={styles.body}>
          <div key={step} className={styles.scroller}>
            <Body
              plan={plan}
              work={work}
              selected={selected}
              onSelect={(card) => setKey(card.key)}
              hueOf={hueOf}
            />
          </div>
          {(step === 'scenes' || step === 'viewpoint') && <Balance cards={cards} hueOf={hueOf} />}
        </div>
      </ViewLayout>
      <div className={styles.foot}>
        {(previous ?? onClose) && (
          <Button onPress={() => (previous ? onStep(previous.id) : onClose?.())}>
            <ChevronLeft /> {previous ? 'Back' : 'Board'}
          </Button>
        )}
        {next && (
          <Button onPress={() => onStep(next.id)}>
            Next: {next.title} <ChevronRight />
          </Button>
        )}
        {!work.isUnchanged && (
          <>
            <Button look="quiet" onPress={work.takeBack}>
              <Undo2 /> Take back
            </Button>
            <Button look="quiet" onPress={work.startOver}>
              Start over
            </Button>
          </>
        )}
        {step === 'review' &&
          suggestFor(
            cards.filter(({ questions }) => questions > 0),
            'Suggest answers to all',
          )}
        <p role="status">
          {counted(open, 'question stays', 'questions stay')} open. Your draft is not touched.
        </p>
        <Button look="primary" isDisabled={work.isGenerating} onPress={() => void generate()}>
          {work.isGenerating ? 'Generating' : 'Generate'} {counted(cards.length, 'beat sheet')}
        </Button>
      </div>
    </div>
  );
}
