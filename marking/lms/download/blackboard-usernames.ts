/**
 * The username in each `<assignment>_<username>`. The notes of an attempt start `Name: Full Name (username)`, and
 * one such note shows where the assignment's name ends. Without any, it is what all the names start with.
 */
export function blackboardUsernames(notes: ReadonlyMap<string, string>): Map<string, string> {
  const stems = [...notes.keys()];
  const told = [...notes].flatMap(([stem, note]) => {
    const username = /^.*\(([^()]+)\)\s*$/m.exec(note)?.[1];
    return username !== undefined && stem.endsWith(`_${username}`) ? [stem.slice(0, -username.length)] : [];
  });
  const parts = stems[0]?.match(/[^_]*_/g) ?? [];
  while (!stems.every((stem) => stem.startsWith(parts.join('')))) parts.pop();
  const assignmentOf = (stem: string): string => told.find((each) => stem.startsWith(each)) ?? parts.join('');
  return new Map(stems.map((stem) => [stem, stem.slice(assignmentOf(stem).length)]));
}
