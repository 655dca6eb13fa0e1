import { replacingIn } from '../../../edits/change-set';
import type { Project } from '../../../project/project';
import { sceneName } from '../../../project/scene';
import { spanOfUse, type Use } from '../../../style/spellings';
import { excerptOf } from '../../../text/excerpt';
import type { Span } from '../../../text/source';
import { counted } from '../../../text/wording';
import type { Fix, Related } from '../../finding';

export type Place = Pick<Use, 'scene' | 'reading' | 'from' | 'to'>;

/** The sentence around a span, for a finding's evidence. */
export function quoted({ folder }: Project, span: Span): string {
  const { before, marked, after } = excerptOf(folder.files.get(span.file)?.text ?? '', span);
  return `“${before}${marked}${after}”`;
}

export function passageAt(place: Place): Related {
  return { span: spanOfUse(place), label: sceneName(place.scene) };
}

/** One fix for all of a slip's places in a scene. */
export function respelling(project: Project, spans: readonly Span[], text: string): Fix {
  const where = spans.length > 1 ? ` in ${counted(spans.length, 'place')}` : '';
  return {
    kind: 'text',
    label: `Change to “${text}”${where}`,
    edits: spans.map((span) => replacingIn(project.folder, span, text)),
  };
}
