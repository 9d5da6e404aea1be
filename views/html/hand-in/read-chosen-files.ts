// In the browser: whatever would be refused is found before anything is sent, so that no attempt arrives in part.
import { MOST_FILE_BYTES, MOST_FILE_SIZE, MOST_FILES } from './upload-form.ts';

/** Copies in memory, or what the student must put right. */
export async function readChosenFiles(chosen: readonly File[]): Promise<File[] | string> {
  if (chosen.length === 0) return 'Choose your files first.';
  if (chosen.length > MOST_FILES) return `You chose ${chosen.length} files, and the limit is ${MOST_FILES}.`;

  const files: File[] = [];
  for (const file of chosen) {
    const name = file.name.normalize('NFC');
    if (files.some((other) => other.name === name)) return `Two of the files are called "${name}". Choose one of them.`;
    if (file.size > MOST_FILE_BYTES) {
      return `"${name}" is too large: the limit is ${MOST_FILE_SIZE}. Choose your source code, not a compiled program.`;
    }
    // A browser will not read a file that has been saved again since it was chosen.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return `"${name}" cannot be read. It may have changed since you chose it, so choose it again.`;
    if (bytes.byteLength === 0) return `"${name}" is empty. Save it in your editor, and choose it again.`;
    files.push(new File([bytes], name));
  }
  return files;
}
