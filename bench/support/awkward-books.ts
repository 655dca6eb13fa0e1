import { dateOfScene, longBook } from './long-book';

const SYLLABLES = ['bar', 'den', 'fol', 'gri', 'hul', 'kem', 'lor', 'mav', 'nes', 'pry'];

/** Clauses that each make a claim for some rule to weigh. */
const CLAIMS = [
  'three weeks ago on Monday Enid broke her wrist',
  'the next morning it snowed and the roses were in bloom',
  'two days later her wrist had healed',
  'it was a month since the funeral',
  'Dorcas pushed back her red hair and shut her green eyes',
  'Len was forty years old and had a scar on his left cheek',
  'her brother Len had died in 1919',
  'Gerald said that his sister Enid knew the secret',
  'the green door of the brick house stood nine miles north of the sea',
  'Enid had served twelve years and drank six glasses of gin',
  'they rode to London in an hour on the third of May',
  'she was five months pregnant and had learnt to swim in a week',
];

function inventedName(number: number): string {
  const name = [...String(number).padStart(3, '0')]
    .map((digit) => SYLLABLES[Number(digit)])
    .join('');
  return name[0].toUpperCase() + name.slice(1);
}

/** Books of about this many words, each shaped to show up work that grows faster than its input. */
export function awkwardBooks(words: number): Record<string, Record<string, string>> {
  const files = Object.entries(longBook(words));
  const canon = Object.fromEntries(files.filter(([path]) => path.startsWith('canon/')));
  const paragraphs = files
    .filter(([path]) => path.startsWith('draft/'))
    .flatMap(([, text]) => text.trim().split('\n\n').slice(2));
  const withScenes = (texts: string[], notes = canon) => ({
    ...notes,
    ...Object.fromEntries(
      texts.map((text, at) => [
        `draft/scenes/ch${Math.floor(at / 10) + 1}_s${(at % 10) + 1}.md`,
        `---\ndate: ${dateOfScene(at)}\n---\n\n${text}\n`,
      ]),
    ),
  });
  const dealt = (count: number) =>
    Array.from({ length: count }, (_, at) =>
      paragraphs
        .slice(
          Math.floor((at * paragraphs.length) / count),
          Math.floor(((at + 1) * paragraphs.length) / count),
        )
        .join('\n\n'),
    );
  const crowd = Array.from({ length: 500 }, (_, at) => inventedName(at));
  const claims = Array.from({ length: words / 10 }, (_, at) => CLAIMS[at % CLAIMS.length]);
  let turn = 0;
  return {
    'One paragraph': withScenes([paragraphs.join(' ')]),
    'One sentence': withScenes([paragraphs.join(' ').replace(/[.!?]/g, ',')]),
    'Nothing but claims, with no full stop': withScenes(['It was spring.', claims.join(' and ')]),
    'No quotation closed': withScenes([paragraphs.join('\n\n').replaceAll('”', '')]),
    '2,000 scenes': withScenes(dealt(2000)),
    '500 characters': withScenes(
      dealt(200).map((text) =>
        text.replace(/Enid|Dorcas|Len|Tudge/g, () => crowd[turn++ % crowd.length]),
      ),
      {
        ...canon,
        'canon/characters.md': `## Supporting Characters\n\n${crowd
          .map(
            (name, at) =>
              `### ${name}\n\n**Age:** 30\n\n**Role:** Sister of ${crowd[at ^ 1]}\n\n**Physical:** Red hair\n`,
          )
          .join('\n')}`,
      },
    ),
  };
}
