import { spawnSync } from 'node:child_process';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ownPrefix, removeLeftovers } from '../../../runners/native/leftovers.ts';
import { folderOf } from '../../support/command.ts';

it.runIf(process.platform !== 'win32')('removes the folders of graders that have ended, and nothing else', () => {
  const ofEnded = `${ownPrefix().replace(/\d+-$/, `${spawnSync('true').pid}-`)}abcdef`;
  const recent = [`${ownPrefix()}abcdef`, 'boggle-grader-00000000-1-recent', 'boggle-grader-recent'];
  const old = ['boggle-grader-00000000-1-dayold', 'boggle-grader-dayold'];
  const usersOwn = 'boggle-grader-master';
  const parent = folderOf({
    ...Object.fromEntries([ofEnded, ...recent, ...old].map((name) => [`${name}/supervisor.c`, ''])),
    [`${usersOwn}/README.md`]: '',
  });
  const yesterday = new Date(Date.now() - 24 * 60 * 60 * 1000);
  for (const name of [...old, usersOwn]) utimesSync(join(parent, name), yesterday, yesterday);

  removeLeftovers(parent);
  expect(readdirSync(parent).sort()).toEqual([...recent, usersOwn].sort());
});
