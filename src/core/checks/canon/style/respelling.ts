import { replacingIn } from '../../../edits/change-set';
import { placesToRename } from '../../../edits/rename-places';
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

/** Changes a name throughout the writer's notes, and leaves the manuscript alone. */
export function updatingCanon(project: Project, from: string, to: string): Fix {
  const documents = project.documents.filter(
    ({ role, file }) => role !== 'manuscript' && role !== 'ignored' && !file.readOnly,
  );
  const places = placesToRename(project, [{ from, to }], { documents }).filter(
    ({ doubt }) => !doubt,
  );
  return {
    kind: 'canon',
    label: `Update canon to “${to}”`,
    edits: places.map(({ span, text }) => replacingIn(project.folder, span, text)),
  };
}
