import { useQuery, useViewState } from '../app';
import { Answered, Failed, ViewLayout } from '../ui';
import { Board } from './board';
import { StartOutline } from './start-outline';
import { useChoices } from './use-choices';
import { type Step, Wizard } from './wizard';

/** The wizard until there are sheets, then the board, from which the wizard can be opened again. */
export function PlanView() {
  const [step, setStep] = useViewState<Step | 'board'>('plan.step', 'board');
  const work = useChoices();
  const board = useQuery('planBoard', {});
  const wizard = useQuery('planWizard', { choices: work.choices });
  const hasSheets = Boolean(board.data?.chapters.length);

  return (
    <Answered query={board}>
      {(sheets) =>
        hasSheets && (step === 'board' || wizard.data?.obstacle) ? (
          <Board {...sheets} next={wizard.data} work={work} onPlan={setStep} />
        ) : (
          <Answered query={wizard}>
            {({ plan, obstacle, lacksOutline }) =>
              plan ? (
                <Wizard
                  plan={plan}
                  work={work}
                  step={step === 'board' ? 'outline' : step}
                  onStep={setStep}
                  onClose={hasSheets ? () => setStep('board') : undefined}
                  onGenerated={() => setStep('board')}
                />
              ) : (
                <ViewLayout title="Plan">
                  {lacksOutline ? (
                    <StartOutline reason={obstacle} />
                  ) : (
                    <Failed title="Nothing can be planned yet">{obstacle}</Failed>
                  )}
                </ViewLayout>
              )
            }
          </Answered>
        )
      }
    </Answered>
  );
}
