import type { Desk } from './launch';

export const problems = ({ page }: Desk, text?: string | RegExp) =>
  page.getByRole('listbox', { name: 'Problems' }).getByRole('option').filter({ hasText: text });

export const detail = ({ page }: Desk) =>
  page.getByRole('complementary', { name: 'The selected problem' });

export const messages = ({ page }: Desk) => page.getByRole('status', { name: 'Messages' });

export const editorText = ({ page }: Desk) => page.getByRole('textbox', { name: /^The text of/ });

/** A scene's file, with these lines of frontmatter. */
export const scene = (
  fields: string,
  prose = 'The tide was out, and the boats lay on their sides.',
) => `---\n${fields.replaceAll(' | ', '\n')}\n---\n\n${prose}\n`;
