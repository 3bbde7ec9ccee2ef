/**
 * Copies all of a field's text, and says whether that worked. If not, the text is left selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyField(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`. The old way still works there.
    return document.execCommand("copy");
  }
}
