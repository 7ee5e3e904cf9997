// Some browsers read the blob only after the click has returned.
const RELEASE_DELAY_MS = 10_000;

/** Hands a file to the browser's downloads. A plain link could not carry the user's token. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_DELAY_MS);
}
