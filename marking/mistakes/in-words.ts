const smallNumbers = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** "three", but "12". */
export const inWords = (count: number): string => smallNumbers[count] ?? String(count);
