import { type ChangeEvent, type ReactElement, useRef } from "react";
import { Button, type ButtonProps } from "./Button";

interface FilePickerButtonProps extends ButtonProps {
  readonly accept?: string;
  readonly multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

/** Opens the browser's file picker, and passes the selected files to `onFiles`. */
export function FilePickerButton({
  accept,
  multiple,
  onFiles,
  ...rest
}: FilePickerButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  function handleChange({ target }: ChangeEvent<HTMLInputElement>): void {
    const [first, ...others] = target.files ?? [];
    // Reset the input, so that selecting the same file again fires `change`.
    target.value = "";
    if (first) onFiles([first, ...others]);
  }

  return (
    <>
      <Button {...rest} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} multiple={multiple} hidden onChange={handleChange} />
    </>
  );
}
