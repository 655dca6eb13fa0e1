/** A cast for the tables here, to lie under their cases. */
export const CAST = `
  //- canon/characters.md
  # Characters

  ## Odile Varn (34)

  Harbour pilot. She lives alone.

  ## Corwen Thale (52)

  Ferryman. He is her oldest friend.
`;

/** A fixture of one canon file and one scene for each text. */
export function book(file, canon, ...scenes) {
  const drafted = scenes.map((text, index) => {
    const [, fields = 'pov: Odile Varn', prose] = /^(?:\[(.*?)\] )?([^]*)$/.exec(text);
    return `//- ch0${index + 1}_s01 | ${fields}\n${prose}\n`;
  });
  return [...(file ? [`//- ${file}\n${canon}\n`] : []), ...drafted].join('');
}

export const world = (canon, ...scenes) => book('canon/world.md', `# World\n\n${canon}`, ...scenes);

export const premise = (facts, ...scenes) =>
  book('canon/premise.md', `# Premise\n\n## Fixed facts\n\n- ${facts}`, ...scenes);

/** Odile's entry has `facts`; Corwen's has none. */
export const odile = (facts, ...scenes) =>
  book(
    'canon/characters.md',
    `# Characters\n\n## Odile Varn (34)\n\nShe is a harbour pilot.\n\n- ${facts}\n\n## Corwen Thale (52)\n\nHe is a ferryman.`,
    ...scenes,
  );

/** A folder in no known layout: one file of notes, and a chapter for each text. */
export const loose = (file, notes, ...chapters) =>
  [
    `//- ${file}\n${notes}\n`,
    ...chapters.map(
      (text, at) => `//- chapters/chapter-0${at + 1}.md\n# Chapter ${at + 1}\n\n${text}\n`,
    ),
  ].join('');

export const scenes = (...texts) => book('', '', ...texts);
