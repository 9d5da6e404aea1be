/** PowerShell saves a program's output as UTF-16. */
const encodingOf = (bytes: Uint8Array): string => (bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8');

export const printedText = (printed: Uint8Array): string => new TextDecoder(encodingOf(printed)).decode(printed);
