// A teacher's own marks, and the files that go back to a course site.

import { saveBlob, saveFile } from '../../../components/saveFile';
import { decodeText } from '../../../input/text/decode';
import { checkSize } from '../../../input/text/size';
import type { MarkedCode } from '../../../marking/codeRows';
import { gradebookOf } from '../../../marking/gradebook';
import { expectSchemeFor, MARK_SCHEME_LIMIT, readMarkScheme } from '../../../marking/markScheme';
import { reasonOf } from '../../../marking/source';
import { useMarking } from '../../marking/store';
import { useCode } from '../store';
import { runOpeningJob } from './tester';

async function orSayWhyNot(work: () => void | Promise<void>): Promise<void> {
  useCode.setState({ notice: undefined });
  try {
    await work();
  } catch (error) {
    useCode.setState({ notice: { kind: 'refused', message: reasonOf(error) } });
  }
}

export const takeScheme = (file: File): Promise<void> =>
  orSayWhyNot(async () => {
    checkSize(file.size, MARK_SCHEME_LIMIT);
    const marks = readMarkScheme(decodeText(new Uint8Array(await file.arrayBuffer())));
    expectSchemeFor('suit-war', marks);
    useMarking.setState({ scheme: { file: file.name, marks } });
  });

export const dropScheme = (): void => useMarking.setState({ scheme: undefined });

export const saveFeedback = (rows: MarkedCode[]): Promise<void> =>
  orSayWhyNot(async () =>
    saveBlob('war-feedback.zip', await runOpeningJob<Blob>((remote) => remote.zipOfFeedback(rows))),
  );

export const saveGradebook = (rows: MarkedCode[]): Promise<void> =>
  orSayWhyNot(() => saveFile('war-gradebook.csv', 'text/csv', [gradebookOf(rows)]));
