import type { ReactElement } from 'react';

interface Props {
  label: string;
  className?: string;
  multiple?: boolean;
  folder?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, className = '', multiple, folder, onFiles }: Props): ReactElement {
  return (
    <label className={`button ${className}`.trim()}>
      {label}
      <input
        className="covering"
        type="file"
        multiple={multiple}
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Choosing the same file again, after mending it, must count as a change.
          target.value = '';
        }}
      />
    </label>
  );
}
