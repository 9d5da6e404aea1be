// The commands that `doctor` and `mark` suggest where the native runner cannot start.
import { existsSync, readFileSync } from 'node:fs';
import type { Installer, Language } from '../../assignment/languages.ts';
import { findPrograms } from './find-tools.ts';

const installVerbs: Readonly<Record<Installer, string>> = {
  'apt-get': 'install',
  dnf: 'install',
  pacman: '-S',
  zypper: 'install',
  apk: 'add',
};

const asRoot = (command: string): string => (process.getuid?.() === 0 ? command : `sudo ${command}`);

/** The command that installs these languages' tools, and perhaps bubblewrap. */
export function installCommand(missing: readonly Language[], lacksBubblewrap = false): string {
  if (process.platform === 'darwin') return [...new Set(missing.map((each) => each.installOnMac))].join(' && ');
  const installers = Object.keys(installVerbs) as Installer[];
  const installer = installers.find((name) => findPrograms(name).length > 0) ?? 'apt-get';
  const packages = new Set(missing.map((language) => language.packages[installer]));
  if (lacksBubblewrap) packages.add('bubblewrap');
  return asRoot([installer, installVerbs[installer], ...packages].join(' '));
}

const namespaceSettings = [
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

const profile = '/etc/apparmor.d/bwrap-userns-restrict';
const packagedProfile = '/usr/share/apparmor/extra-profiles/bwrap-userns-restrict';

/**
 * Ubuntu's own profile exempts bubblewrap alone, and the restriction stays on for every other program.
 * Ubuntu 25.04 has it in place. In 24.04 it is an extra, in the package apparmor-profiles.
 */
function profileCommand(): string {
  const fetch = ['apt-get install apparmor-profiles', `install -m 644 ${packagedProfile} ${profile}`];
  const steps = [...(existsSync(profile) ? [] : fetch), `apparmor_parser -r ${profile}`];
  return steps.map(asRoot).join(' && ');
}

/** The command that lets bubblewrap make a user namespace, where a kernel setting is what forbids it. */
export function namespaceCommand(settingOf: typeof kernelSetting = kernelSetting): string | undefined {
  const setting = namespaceSettings.find(({ name, blocks }) => settingOf(name) === blocks);
  if (setting !== undefined) return asRoot(`sysctl ${setting.name}=${setting.allows}`);
  return settingOf('kernel.apparmor_restrict_unprivileged_userns') === '1' ? profileCommand() : undefined;
}
