import type { Limits } from '../../assignment/limits.ts';
import type { Runner } from '../../marking/runner.ts';
import { pair, programOf, runProgram } from './each-runner.ts';

/**
 * Builds many bodies of `main` as one program, since compiling costs far more than running.
 * The number of the body to run follows the board, and is cut off again, so that a body finds just `pair`.
 */
export async function compileBodies(runner: Runner, prelude: string, bodies: string[]) {
  const source = `${prelude}
    #include <fcntl.h>
    ${bodies.map((body, index) => `int body${index}(int argc, char **argv) { ${body} return 0; }`).join('\n')}
    int (*bodies[])(int, char **) = { ${bodies.map((_, index) => `body${index}`).join(', ')} };
    int main(int argc, char **argv) {
      char number[9] = "";
      int board = open("board.txt", O_RDWR);
      pread(board, number, 8, ${pair.board.length});
      ftruncate(board, ${pair.board.length});
      close(board);
      return bodies[atoi(number)](argc, argv);
    }`;
  const program = await programOf(runner, source);
  return (chosen: string[], limits: Partial<Limits> = {}) => {
    const pairs = chosen.map((body) => ({ ...pair, board: pair.board + bodies.indexOf(body) }));
    return runProgram(runner, program, pairs, limits);
  };
}
