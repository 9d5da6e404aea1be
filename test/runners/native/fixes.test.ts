import { expect, it } from 'vitest';
import { namespaceCommand } from '../../../runners/native/fixes.ts';

it("advises Ubuntu's profile for bubblewrap, and leaves AppArmor's restriction on", () => {
  const command = namespaceCommand((name) => (name.includes('apparmor') ? '1' : undefined));
  expect(command).toMatch(/apparmor_parser -r \/etc\/apparmor\.d\/bwrap-userns-restrict$/);
  expect(command).not.toContain('sysctl');
});
