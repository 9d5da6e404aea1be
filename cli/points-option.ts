import { InvalidArgumentError, Option } from 'commander';

export function pointsOption(description: string): Option {
  return new Option('--points <number>', description).argParser((text) => {
    if (/^\d{1,6}(\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
    throw new InvalidArgumentError('It must be a number above 0.');
  });
}
