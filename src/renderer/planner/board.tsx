import { CircleHelp, PenLine } from 'lucide-react';
import { sheetFile } from '../../core/planning/sheet/sheet';
import type { CardView } from '../../core/planning/views/cards';
import { sumOf } from '../../core/text/grouping';
import { counted } from '../../core/text/wording';
import { type Answer, go, openScene, run, select, useQuery, useSelection } from '../app';
import { Button, FileLink, TextLink, ViewLayout } from '../ui';
import { AddChapter } from './add-chapter';
import { Balance, PacingStrip } from './balance';
import { ChapterRows, focusCard } from './chapter-rows';
import { SceneCard } from './scene-card';
import { SheetPane } from './sheet-pane';
import type { Work } from './use-choices';
import { useHues } from './use-hues';
import type { Step } from './wizard';
import styles from './wizard.module.css';

interface BoardProps extends Answer<'planBoard'> {
  /** What another run would do. */
  next: Answer<'planWizard'> | undefined;
  work: Work;
  onPlan: (step: Step) => void;
}

/** Says whether the sheets are still what the outline, canon and drafts would give. */
function Standing({ next, work, onPlan }: Pick<BoardProps, 'next' | 'work' | 'onPlan'>) {
  if (!next?.plan) return <p role="status">{next?.obstacle}</p>;
  const { files, conflicts, checks, notices } = next.plan.summary;
  const stale = Object.values(files)
    .flat()
    .filter((path) => path.startsWith('beats/')).length;
  const passed = checks.filter((check) => check.passed).length;
  const concerns = [
    ...(conflicts.length > 0 ? [counted(conflicts.length, 'conflict')] : []),
    ...(notices.length > 0 ? [counted(notices.length, 'warning')] : []),
  ];
  const state =
    stale > 0
      ? `${counted(stale, 'sheet')} can be brought up to date`
      : `Up to date · ${passed} of ${checks.length} checks pass`;
  return (
    <>
      <p role="status">
        {[state, ...concerns].join(' · ')} ·{' '}
        <TextLink onPress={() => onPlan('review')}>Review</TextLink>
      </p>
      {stale > 0 && (
        <Button look="quiet" isDisabled={work.isGenerating} onPress={() => void work.generate()}>
          Generate again
        </Button>
      )}
    </>
  );
}

export function Board({ chapters, canStartDrafts, next, work, onPlan }: BoardProps) {
  const cards = chapters.flatMap((chapter) => chapter.cards);
  const hueOf = useHues(cards);
  const { scene } = useSelection();
  const selected = cards.find(({ id, draft }) => (draft ?? id) === scene) ?? cards[0];
  const { data: sheet } = useQuery(
    'boardSheet',
    selected ? { id: selected.id, choices: work.choices } : null,
  );
  const drafted = cards.filter(({ draft }) => draft).length;
  const open = sumOf(cards, ({ questions }) => questions);
  const choose = ({ id, draft }: CardView) => select({ scene: draft ?? id });
  const nextQuestion = () => {
    const after = selected ? cards.indexOf(selected) + 1 : 0;
    focusCard([...cards.slice(after), ...cards].find(({ questions }) => questions > 0)?.key);
  };
  const write = async ({ id, draft }: CardView) => {
    const file = `draft/scenes/${id}.md`;
    if (draft) openScene(draft);
    else if (await run('startDraft', { id }))
      go('editor', { scene: id, span: { file, start: 0, end: 0 } });
  };

  return (
    <ViewLayout
      bleed
      title="Plan"
      beside={
        <p className={styles.tally}>
          {drafted} drafted · {cards.length - drafted} planned
        </p>
      }
      controls={
        <>
          {open > 0 && (
            <Button look="quiet" onPress={nextQuestion}>
              <CircleHelp /> {counted(open, 'open question')}
            </Button>
          )}
          {next?.plan && <AddChapter />}
          {next?.plan && (
            <Button onPress={() => onPlan('scenes')}>
              {work.isUnchanged ? 'Change the plan' : 'Go on planning'}
            </Button>
          )}
        </>
      }
      foot={<Standing next={next} work={work} onPlan={onPlan} />}
      detail={
        selected && (
          <SheetPane
            kind={selected.draft ? 'Drafted' : 'Planned'}
            card={selected}
            hue={hueOf(selected.pov)}
            sheet={sheet?.file === sheetFile(selected.id) ? sheet : undefined}
            file={<FileLink span={{ file: sheetFile(selected.id) }} />}
            onEdit={(edit) => void run('editSheet', { id: selected.id, edit })}
            actions={
              (selected.draft ?? canStartDrafts) && (
                <Button
                  look={selected.draft ? 'plain' : 'primary'}
                  onPress={() => void write(selected)}
                >
                  <PenLine /> {selected.draft ? 'Open the draft' : 'Start draft'}
                </Button>
              )
            }
          />
        )
      }
    >
      <div className={styles.body}>
        <PacingStrip
          cards={cards}
          hueOf={hueOf}
          selected={selected}
          onSelect={({ key }) => focusCard(key)}
        />
        <div className={styles.scroller}>
          <ChapterRows chapters={chapters}>
            {(chapter) =>
              chapter.cards.map((card) => (
                <SceneCard
                  key={card.key}
                  data-planned={card.draft ? undefined : ''}
                  card={card}
                  hue={hueOf(card.pov)}
                  isSelected={card === selected}
                  onSelect={() => choose(card)}
                />
              ))
            }
          </ChapterRows>
        </div>
        <Balance cards={cards} hueOf={hueOf} />
      </div>
    </ViewLayout>
  );
}
