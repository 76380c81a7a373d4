import { type ReactElement, type ReactNode, type TextareaHTMLAttributes, useId } from 'react';
import { InputError } from '../input/error';
import { checkSize, type SizeLimit } from '../input/text/size';
import { quoted } from '../words/text';
import { FileButton } from './FileButton';
import { useFileDrop } from './useFileDrop';
import styles from './TextSource.module.css';

interface Props extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  label: string;
  limit: SizeLimit;
  /** May refuse the file by throwing an InputError. */
  onFile: (bytes: Uint8Array, name: string) => void;
  onRefusal: (message: string) => void;
  /** Is offered the files first, with their entries if a folder is among them, and says whether it took them. */
  takesTogether?: (files: File[], entries: FileSystemEntry[]) => boolean;
  /** Stands right under the text that it is about. */
  problem?: ReactNode;
  children?: ReactNode;
}

/** A text box that also takes a file, chosen or dropped. Its children stand beside the file button. */
export function TextSource({
  label,
  limit,
  onFile,
  onRefusal,
  takesTogether,
  problem,
  children,
  ...textarea
}: Props): ReactElement {
  const id = useId();

  async function take(files: File[], entries: FileSystemEntry[] = []): Promise<void> {
    if (takesTogether?.(files, entries)) return;
    const [file, ...others] = files;
    if (!file) return;
    if (others.length > 0) return onRefusal('Drop one file at a time.');
    try {
      checkSize(file.size, limit);
      onFile(new Uint8Array(await file.arrayBuffer()), file.name);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      const cause = error instanceof InputError ? error.message : 'It cannot be opened. Is it a folder?';
      onRefusal(`The file ${quoted(file.name)} is not used. ${cause}`);
    }
  }

  const hovering = useFileDrop(
    (files, entries) => void take(files, entries),
    () => [undefined, id].includes(document.querySelector(`dialog[open] .${styles.source} textarea`)?.id),
  );

  return (
    <div className={styles.source} data-hovering={hovering}>
      <label htmlFor={id}>{label}</label>
      <textarea id={id} spellCheck={false} autoCapitalize="off" autoComplete="off" {...textarea} />
      {problem}
      <div className="row">
        {children}
        <FileButton
          label="Open a file"
          multiple={takesTogether !== undefined}
          onFiles={(files) => void take(files)}
        />
        <span className="soft">or drop one here</span>
      </div>
    </div>
  );
}
