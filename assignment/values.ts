// What a settings file says, as plain data.

export type Values = Readonly<Record<string, unknown>>;
export type Path = readonly string[];

/** A setting and its new value. `undefined` takes it out. */
export interface Change {
  readonly path: Path;
  readonly value: unknown;
}

export const isGroup = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function valueAt(values: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return values;
  return isGroup(values) && Object.hasOwn(values, key) ? valueAt(values[key], rest) : undefined;
}

/** A group that loses its last setting is taken out too. */
export function withChange(values: Values, { path: [key = '', ...rest], value }: Change): Values {
  const old = valueAt(values, [key]);
  const changed = rest.length === 0 ? value : withChange(isGroup(old) ? old : {}, { path: rest, value });
  const isGone = changed === undefined || (isGroup(changed) && Object.keys(changed).length === 0);
  if (!isGone) return { ...values, [key]: changed };
  return Object.fromEntries(Object.entries(values).filter(([each]) => each !== key));
}
