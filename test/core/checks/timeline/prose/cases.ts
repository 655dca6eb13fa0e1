export const CAST = `
  //- canon/characters.md
  ## Protagonist

  **Name:** Odile Varn

  She is a river pilot.

  ## Supporting Characters

  ### Corwen Thale

  Her uncle. He keeps the ferry.

  ### Isaveth Drumm

  Her cousin. She keeps the inn.
`;

/** A case for each passage, named by its words, in a scene with the given header. */
export function passages(header, texts) {
  return Object.fromEntries(
    texts.map((text) => [`“${text.replace(/[⟦⟧]/g, '')}” (${header})`, `//- ${header}\n${text}`]),
  );
}
