import { type Call, callOf } from '../../emulator/call-of.ts';
import type { Intercept } from '../../emulator/servers.ts';

export function allows(statements: object[], { action, key }: Pick<Call, 'action' | 'key'>): boolean {
  return statements.some(({ Action, Resource, Condition }) => {
    const patterns = JSON.stringify([Resource, Condition]).match(/\w+\/\*[\w/.*]*/g) ?? [];
    const matches = (pattern: string) => new RegExp(`^${pattern.replaceAll('*', '.*')}$`, 's').test(key);
    return [Action].flat().includes(action) && (patterns.length === 0 || patterns.some(matches));
  });
}

/** Refuses what the template's statements do not allow, as IAM would. Callers without statements may do anything. */
export function enforcePolicies(statementsByCaller: Record<string, object[]>, denied: object[]): Intercept {
  return (request, response, pass) => {
    const call = callOf(request);
    const statements = statementsByCaller[call.caller];
    if (!statements || allows(statements, call)) return pass();
    denied.push(call);
    request.resume();
    const isS3 = call.action.startsWith('s3');
    response
      .writeHead(403)
      .end(
        isS3
          ? '<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>'
          : '{"__type":"AccessDeniedException"}',
      );
  };
}
