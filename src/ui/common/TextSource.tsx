import './common.css';
import {
  type ReactElement,
  type ReactNode,
  type TextareaHTMLAttributes,
  useLayoutEffect,
  useId,
  useState,
} from 'react';
import { InputError } from '../../input/schema';
import { checkSize, type SizeLimit } from '../../input/text/decode';
import { quoted } from '../../words/text';

const DRAG_EVENTS = ['dragover', 'dragleave', 'drop'] as const;

interface Props extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  label: string;
  limit: SizeLimit;
  /** May refuse the file by throwing an InputError. */
  onFile: (bytes: Uint8Array, name: string) => void;
  onRefusal: (message: string) => void;
  children?: ReactNode;
}

/** A text box that also takes a file, chosen or dropped. Its children stand beside the file button. */
export function TextSource({ label, limit, onFile, onRefusal, children, ...textarea }: Props): ReactElement {
  const id = useId();
  const [hovering, setHovering] = useState(false);

  async function take([file, ...others]: File[]): Promise<void> {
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

  // The whole window takes the drop: a near miss would otherwise open the file in place of the page.
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      if (event.type === 'drop') void take([...event.dataTransfer.files]);
    }
    for (const type of DRAG_EVENTS) addEventListener(type, onDrag);
    return () => DRAG_EVENTS.forEach((type) => removeEventListener(type, onDrag));
  });

  return (
    <div className="text-source" data-hovering={hovering}>
      <label htmlFor={id}>{label}</label>
      <textarea id={id} spellCheck={false} autoCapitalize="off" autoComplete="off" {...textarea} />
      <div className="row">
        {children}
        <label className="button">
          Open a file
          <input
            className="covering"
            type="file"
            onChange={({ target }) => {
              void take([...(target.files ?? [])]);
              // Choosing the same file again, after mending it, must count as a change.
              target.value = '';
            }}
          />
        </label>
        <span className="soft">or drop one here</span>
      </div>
    </div>
  );
}
