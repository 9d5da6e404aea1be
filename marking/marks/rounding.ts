/** The tiny extra makes a half round up where binary fractions leave it just short. */
export const toHundredths = (value: number): number => Math.round(value * 100 + 1e-9) / 100 || 0;
