/** The fields of a stored object that its schema does not name. Whoever rewrites the object carries them over. */
export function unknownFields(schema: { readonly shape: object }, stored: object | undefined): object {
  const fields = Object.entries(stored ?? {});
  return Object.fromEntries(fields.filter(([name]) => !Object.hasOwn(schema.shape, name)));
}
