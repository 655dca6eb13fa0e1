export const BOOK = `
//- canon/characters.md
# Characters

## Protagonist

**Name:** Odile Marchant

**Role:** Ferry owner. She is a widow.

## Supporting Characters

### Corwen Tull

**Role:** Doctor; brother of Odile

### Garth

**Role:** Boatman

//- ch01_s01
Odile Marchant rowed to Ketterby with her brother Corwen. “Faster,” said Corwen.

In Ketterby a Saltwright met them. Odile paid the Saltwright, and Garth fetched another Saltwright from Upper-Ketterby.

“Is Ketterby always so wet?” Garth asked. They left Ketterby at noon.
`;

export const scene = (prose) => `//- ch02_s01\n${prose}`;

export const settings = (style) =>
  `//- throughline.json\n${JSON.stringify({ version: 1, style })}\n`;
