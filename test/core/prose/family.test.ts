import { describe, expect, it } from 'vitest';
import { rosterOf } from '../../../src/core/prose';
import { kinName } from '../../../src/core/prose/family/kin-paths';
import { projectOf } from '../../support/fixture';

const OTHERS =
  '## Ysolt Varn\n\nOur narrator. She keeps the lock.\n\n## Corwen Pike\n\nHe is a deckhand.';

const rosterFor = (cast) =>
  rosterOf(projectOf(`//- canon/characters.md\n# Characters\n\n${cast}\n//- ch01_s01\nRain fell.`));

/** All that is read from an entry of Odile Marsh's, in short sentences. */
function readFrom(entry) {
  const { ties, counts, deaths } = rosterFor(`${OTHERS}\n\n## Odile Marsh\n\n${entry}`).family;
  const short = ({ name, named }) => (named ? name.split(' ')[0] : 'somebody');
  const told = [
    ...ties.map(({ relative, of, term }) =>
      [short(relative), term ? kinName(term, term.sex) : 'no kin', short(of)].join(' '),
    ),
    ...counts.map((count) => `${short(count.of)} has ${count.count} ${kinName(count, count.sex)}`),
    ...deaths.map(({ who }) => `${who.named ? short(who) : who.name} dead`),
  ];
  return [...new Set(told)].join('; ');
}

describe('the family in an entry', () => {
  it.each([
    ['Corwen’s elder sister, forty.', 'Odile sister Corwen'],
    ['Corwen’s little sister is nine.', 'Odile sister Corwen'],
    ['Mother of Corwen and Ysolt.', 'Odile mother Corwen; Odile mother Ysolt'],
    ['Corwen and Ysolt’s aunt.', 'Odile aunt Corwen; Odile aunt Ysolt'],
    ['Her big sister.', 'Odile sister Ysolt'],
    ['The children’s aunt.', 'Odile aunt Ysolt'],
    ['Amma, her mother, is seventy.', 'Odile mother Ysolt'],
    ['C’s wife.', 'Odile wife Corwen'],
    ['For two years Corwen’s girlfriend.', 'Odile partner Corwen'],
    ['Married since 1910 to Corwen.', 'Corwen spouse Odile'],
    ['m. Corwen Oct 1910.', 'Corwen spouse Odile'],
    ['divorced (Silas). no kids.', 'Silas former spouse Odile; Odile has 0 child'],
    ['The miller, Silas, is her uncle.', 'Silas uncle Odile'],
    ['one daughter (May).', 'May daughter Odile; Odile has 1 daughter'],
    ['Two children, Ann and Silas.', 'Ann child Odile; Silas child Odile; Odile has 2 child'],
    ['A pilot, with twin boys.', 'somebody son Odile; Odile has 2 son'],
    ['No relation to Corwen.', 'Odile no kin Corwen'],
    ['Has no brother or sister.', 'Odile has 0 brother; Odile has 0 sister'],
    ['Corwen is an only child.', 'Corwen has 0 sibling'],
    ['She is the younger of Corwen’s sisters.', 'Odile sister Corwen'],
    ['Ysolt and Corwen are cousins.', 'Corwen cousin Ysolt'],
    ['She and Corwen have been married for years.', 'Odile spouse Corwen'],
    ['Never had children.', 'Odile has 0 child'],
    ['- **Siblings:** none', 'Odile has 0 sibling'],
    ['The elder stepdaughter.', ''],
    ['The mother.', ''],
    ['Like a sister to Corwen.', ''],
    ['She confesses to Father Anselm.', ''],
    ['She likes to say, “My husband Silas died of work.”', ''],
  ])('reads the kin in “%s”', (entry, told) => expect(readFrom(entry)).toBe(told));

  it.each([
    ['Drowned in 1915.', 'Odile dead'],
    ['d. 4 Nov 1915.', 'Odile dead'],
    ['Corwen’s mother, who died in 1915.', 'Odile mother Corwen; Odile dead'],
    ['Widow of Silas, who died in 1915.', 'Odile wife Silas; Silas dead'],
    ['Widow of Silas (died 1915).', 'Odile wife Silas; Silas dead'],
    ['widow. husband was Silas.', 'Silas husband Odile; Silas dead'],
    ['Her son, Silas, died in 1915.', 'Silas son Odile; Silas dead'],
    ['Her husband drank, and died.', 'somebody husband Odile; Odile Marsh’s husband dead'],
    ['She has been alone since Corwen died.', 'Corwen dead'],
    [
      'Corwen’s niece, the daughter of his late brother Silas.',
      'Odile niece Corwen; Odile daughter Silas; Silas brother Corwen; Silas dead',
    ],
    ['Niece of Corwen, the deckhand, murdered in 1915.', 'Odile niece Corwen'],
    ['- **Father:** Silas, d. 1901', 'Silas father Odile; Silas dead'],
    ['- **Mother:** deceased', 'somebody mother Odile; Odile Marsh’s mother dead'],
    [
      '- **Parents:** Silas and Ann (both dead)',
      'Silas parent Odile; Ann parent Odile; Silas dead; Ann dead',
    ],
    ['Lost her husband, Silas, to cancer.', 'Silas husband Odile; Silas dead'],
    ['Blames herself for her brother Silas’s death.', 'Silas brother Odile; Silas dead'],
    ['(1850–1915) Built the mill.', 'Odile dead'],
    ['Niece of Corwen (ch. 8; see notes), murdered in 1915.', 'Odile niece Corwen'],
    ['Nearly drowned as a child.', ''],
    ['She killed a man.', ''],
  ])('knows whose death is in “%s”', (entry, told) => expect(readFrom(entry)).toBe(told));
});

describe('the family of a book', () => {
  const kinOf = (cast, name, kin) => {
    const roster = rosterFor(cast);
    return roster.kinOf(roster.cast.get(name), kin).map((person) => person.name);
  };

  it('gives the roster what follows from canon’s ties', () => {
    const cast = `${OTHERS}\n\n## Odile Marsh\n\nYsolt’s sister. Mother of Corwen.`;
    expect(kinOf(cast, 'Corwen Pike', 'pibling')).toEqual(['Ysolt Varn']);
  });

  it('knows somebody who is named only in another’s entry', () => {
    expect(kinOf('## Odile Marsh\n\nOne son, Silas.', 'Odile Marsh', 'child')).toEqual(['Silas']);
  });

  it('makes one brood of those who are given only an order of birth', () => {
    const cast = [
      '## Silas Marsh\n\n60. A pilot.',
      '## Hester Marsh\n\n55. Silas’s wife.',
      '## Odile Marsh\n\n27. The eldest.',
      '## Edwin Marsh\n\n12. Youngest, and spoilt.',
    ].join('\n\n');
    expect(kinOf(cast, 'Odile Marsh', 'sibling')).toEqual(['Edwin Marsh']);
    expect(kinOf(cast, 'Edwin Marsh', 'parent')).toEqual(['Silas Marsh', 'Hester Marsh']);
  });

  it('reads what an entry for two says that both are', () => {
    const cast = `${OTHERS}\n\n## Ann and Silas Pike\n\nCorwen’s parents. They keep the inn.`;
    expect(kinOf(cast, 'Corwen Pike', 'parent')).toEqual(['Ann Pike', 'Silas Pike']);
  });

  it('keeps a captain apart from his wife', () => {
    const cast = '## Captain Marsh\n\nHe is a pilot.\n\n## Mrs. Marsh\n\nThe Captain’s wife.';
    expect(kinOf(cast, 'Captain Marsh', 'spouse')).toEqual(['Mrs. Marsh']);
  });
});
