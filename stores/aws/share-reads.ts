import { isRunFileKey } from '../../pipeline/keys.ts';
import type { Bucket } from '../../pipeline/stores.ts';

type Share<T> = (name: string, read: () => Promise<T>) => Promise<T>;

/**
 * Callers who ask while a read of the same name is under way share the next one. So an answer is never older than the
 * question, which is what "whoever writes looks again" rests on.
 */
function sharingNextRead<T>(): Share<T> {
  const underWay = new Map<string, Promise<T>>();
  const next = new Map<string, Promise<T>>();

  function start(name: string, read: () => Promise<T>): Promise<T> {
    next.delete(name);
    const answer = read().finally(() => underWay.delete(name));
    underWay.set(name, answer);
    return answer;
  }

  return (name, read) => {
    const shared = next.get(name);
    if (shared) return shared;
    const earlier = underWay.get(name);
    if (!earlier) return start(name, read);
    const startNext = (): Promise<T> => start(name, read);
    const answer = earlier.then(startNext, startNext);
    next.set(name, answer);
    return answer;
  };
}

const mayServeMany = (key: string): boolean => isRunFileKey(key) || key.endsWith('/board.txt');

/**
 * Every job of a batch looks twice at its run's assignment and dictionary, and many at one shared board. Together they
 * need far fewer requests.
 */
export function sharingReadsOfRunFiles(bucket: Bucket): Bucket {
  const shareHead = sharingNextRead<Awaited<ReturnType<Bucket['head']>>>();
  const shareGet = sharingNextRead<Awaited<ReturnType<Bucket['get']>>>();
  return {
    ...bucket,
    head: (key) => (mayServeMany(key) ? shareHead(key, () => bucket.head(key)) : bucket.head(key)),
    get(key, maxBytes) {
      const read = (): ReturnType<Bucket['get']> => bucket.get(key, maxBytes);
      return mayServeMany(key) ? shareGet(`${maxBytes} ${key}`, read) : read();
    },
  };
}
