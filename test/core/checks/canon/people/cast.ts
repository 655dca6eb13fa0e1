/** The canon that lies under the cases of the people rules. */
export const CAST = `
//- canon/characters.md
# Characters

Ages are as of March 1921.

## Protagonist

**Name:** Odile Marsh

**Age:** 31

**Physical:** Tall and thin, with straight black hair and grey eyes. Left-handed. A scar on her left cheek.

## Supporting Characters

### Corwen Marsh

**Age:** 27

**Physical:** Short and stout, clean-shaven, with ginger hair and green eyes. He breaks his right wrist in ch02_s01.

**Relationship to Protagonist:** Younger brother

### Hester Pike (66)

Odile's aunt, on the father's side. She never married. White hair in a bun, blue eyes.

### Bram Toller

The ferryman, an only child, in his fifties. Bald, with a grey beard. He has lost his left arm. Dies in ch03_s01.

### Edwin Marsh

Odile's father. Died in 1915.

## Character Relationships

| Character A | Relationship | Character B | Status | Notes |
|---|---|---|---|---|
| Bram Toller | friend | Corwen Marsh | stable | |
`;

/** One scene of March 1921, seen by Odile. */
export const scene = (prose, id = 'ch01_s01', fields = 'date: 1921-03-10') =>
  `\n//- ${id} | pov: Odile Marsh | ${fields}\n${prose}\n`;

/** A canon of one person, in place of the shared one. */
export const entry = (text) =>
  `\n//- canon/characters.md\n# Characters\n\n## Odile Marsh\n\n${text}\n`;

/** Cases named for their prose, each a scene by itself. */
export const scenes = (...passages) =>
  Object.fromEntries(passages.map((prose) => [prose, scene(prose)]));
