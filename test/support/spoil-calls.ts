import { callOf } from '../../emulator/call-of.ts';
import type { Intercept } from '../../emulator/servers.ts';
import { consumers } from '../../pipeline/settings.ts';

/** Fails a tenth of the Lambdas' calls, and counts them in `seen`. `onCall` hears of each call first. */
export function spoilCalls(random: () => number, seen: { calls: number; faults: number }, onCall): Intercept {
  return (request, response, pass) => {
    const call = callOf(request);
    if (!(call.caller in consumers)) return pass();
    seen.calls++;
    onCall(call);
    const roll = random();
    if (roll >= 0.1) return pass();
    seen.faults++;
    if (roll < 0.02) {
      // The call takes effect, and its answer is lost.
      response.write = response.end = () => void request.socket.destroy();
      return pass();
    }
    request.resume();
    const isS3 = call.action.startsWith('s3');
    const throttled = isS3 ? [503, 'SlowDown'] : [400, 'ThrottlingException'];
    const [status, code] = roll < 0.06 ? [500, 'InternalError'] : throttled;
    response.writeHead(status).end(isS3 ? `<Error><Code>${code}</Code></Error>` : `{"__type":"${code}"}`);
  };
}
