/** The tiny extra makes a half round up where binary fractions leave it just short. */
export const toHundredths = (value: number): number => Math.round(value * 100 + 1e-9) / 100 || 0;

/** `whole` in proportion to `weights`, in hundredths that add up to it exactly. */
export function shareOut(whole: number, weights: readonly number[]): number[] {
  const totalWeight = weights.reduce((sum, weight) => sum + weight, 0);
  let weightSoFar = 0;
  let given = 0;
  return weights.map((weight) => {
    weightSoFar += weight;
    const share = toHundredths(toHundredths((whole * weightSoFar) / totalWeight) - given);
    given += share;
    return share;
  });
}
