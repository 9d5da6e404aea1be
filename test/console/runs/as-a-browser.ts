// The requests that the pages of runs make, without a browser.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { address } from '../../../console/addresses.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';
import type { Served } from '../serve.ts';

export const PATIENTLY = { timeout: 150_000, interval: 200 };

/** A program that holds a marking up. */
export const sleeper = '#include <unistd.h>\nint main(void) { sleep(3000); }\n';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const unescaped = (markup: string) => markup.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);

/** What a person reads. */
export const textOf = (markup: string) => unescaped(markup.replace(/<[^>]*>/g, ' ')).replace(/\s+/g, ' ');

export const linkIn = (markup: string, text: string) =>
  unescaped(new RegExp(`href="([^"]*)">${text}<`).exec(markup)![1]);

export function hiddenFieldsIn(markup: string): Record<string, string> {
  const fields = [...markup.matchAll(/type="hidden" name="([^"]*)" value="([^"]*)"/g)];
  return Object.fromEntries(fields.map(([, name, value]) => [name, unescaped(value)]));
}

export const keptUploads = (cwd: string) => {
  const folder = join(cwd, '.boggle-grader/console/uploads');
  return existsSync(folder) ? readdirSync(folder) : [];
};

export function browserOf({ request, post }: Served) {
  const markup = async (path: string, query = {}) => (await request(address(path, query))).text();
  const text = async (path: string, query = {}) => textOf(await markup(path, query));

  async function upload(name: string, content: string | Record<string, string>): Promise<string> {
    const body = typeof content === 'string' ? content : zipOfFiles(content);
    return (await (await request(address('/uploads', { name }), { method: 'POST', body })).json()).id;
  }

  /** Posts a form, and returns the address that it leads to. */
  async function submit(path: string, fields: Record<string, string> = {}) {
    const response = await post(path, fields);
    expect(response.status, textOf(await response.text())).toBe(200);
    return response.url.slice(new URL(response.url).origin.length);
  }

  /** The text of a job's page, once the job has ended. */
  const ended = (page: string) =>
    vi.waitFor(async () => {
      const shown = await markup(page);
      expect(shown).not.toContain('/job/progress');
      return textOf(shown);
    }, PATIENTLY);

  const standing = (run: string) => text('/run-standing', { run });
  return { markup, text, upload, submit, ended, standing };
}
