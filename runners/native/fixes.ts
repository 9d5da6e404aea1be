// The commands that `doctor` and `mark` suggest where the native runner cannot start.
import { readFileSync } from 'node:fs';
import type { Installer, Language } from '../../assignment/languages.ts';
import { findPrograms } from './find-tools.ts';

const installVerbs: Readonly<Record<Installer, string>> = {
  'apt-get': 'install',
  dnf: 'install',
  pacman: '-S',
  zypper: 'install',
  apk: 'add',
};

export type Tool = 'compiler' | 'bubblewrap';

const asRoot = (command: string): string => (process.getuid?.() === 0 ? command : `sudo ${command}`);

export function installCommand(language: Language, missing: readonly Tool[]): string {
  if (process.platform === 'darwin') return 'xcode-select --install';
  const installers = Object.keys(installVerbs) as Installer[];
  const installer = installers.find((name) => findPrograms(name).length > 0) ?? 'apt-get';
  const packages = missing.map((tool) => (tool === 'compiler' ? language.packages[installer] : 'bubblewrap'));
  return asRoot([installer, installVerbs[installer], ...packages].join(' '));
}

const namespaceSettings = [
  { name: 'kernel.apparmor_restrict_unprivileged_userns', blocks: '1', allows: '0' },
  { name: 'kernel.unprivileged_userns_clone', blocks: '0', allows: '1' },
  { name: 'user.max_user_namespaces', blocks: '0', allows: '15000' },
];

/** Undefined where this kernel has no such setting. */
function kernelSetting(name: string): string | undefined {
  try {
    return readFileSync(`/proc/sys/${name.replace('.', '/')}`, 'utf8').trim();
  } catch {
    return undefined;
  }
}

/** The command that lets bubblewrap make a user namespace, where a kernel setting is what forbids it. */
export function namespaceCommand(): string | undefined {
  const setting = namespaceSettings.find(({ name, blocks }) => kernelSetting(name) === blocks);
  return setting === undefined ? undefined : asRoot(`sysctl ${setting.name}=${setting.allows}`);
}
