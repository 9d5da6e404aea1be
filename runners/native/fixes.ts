import { readFileSync } from 'node:fs';
import { findPrograms } from './find-tools.ts';

const installers = [
  { name: 'apt-get', install: 'apt-get install', compiler: 'gcc libc6-dev' },
  { name: 'dnf', install: 'dnf install', compiler: 'gcc' },
  { name: 'pacman', install: 'pacman -S', compiler: 'gcc' },
  { name: 'zypper', install: 'zypper install', compiler: 'gcc' },
  { name: 'apk', install: 'apk add', compiler: 'build-base' },
] as const;

const asRoot = (command: string): string => (process.getuid?.() === 0 ? command : `sudo ${command}`);

/** The command that installs what is missing. */
export function installCommand(missing: { compiler: boolean; bubblewrap: boolean }): string {
  if (process.platform === 'darwin') return 'xcode-select --install';
  const { install, compiler } = installers.find(({ name }) => findPrograms(name).length > 0) ?? installers[0];
  return asRoot([install, missing.compiler && compiler, missing.bubblewrap && 'bubblewrap'].filter(Boolean).join(' '));
}

const namespaceSettings = [
  { name: 'kernel.apparmor_restrict_unprivileged_userns', blocks: '1', allows: '0' },
  { name: 'kernel.unprivileged_userns_clone', blocks: '0', allows: '1' },
  { name: 'user.max_user_namespaces', blocks: '0', allows: '15000' },
];

function settingOf(name: string): string | undefined {
  try {
    return readFileSync(`/proc/sys/${name.replace('.', '/')}`, 'utf8').trim();
  } catch {
    return undefined;
  }
}

/** The command that lets bubblewrap make a user namespace, where a kernel setting is what forbids it. */
export function namespaceCommand(): string | undefined {
  const setting = namespaceSettings.find(({ name, blocks }) => settingOf(name) === blocks);
  return setting && asRoot(`sysctl ${setting.name}=${setting.allows}`);
}
