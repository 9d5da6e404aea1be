import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { required } from '../frame/request.ts';
import type { Services } from '../services.ts';

export function uploadRoutes({ uploads }: Services): Hono {
  return new Hono().post('/uploads', async (context) => {
    const length = context.req.header('Content-Length');
    const folder = context.req.query('folder');
    const { id } = await uploads.receive({
      name: required(context, 'name'),
      isFolder: folder !== undefined,
      mayLackEmptyFolders: folder === 'picked',
      length: length === undefined ? undefined : Number(length),
      body: context.req.raw.body ?? Readable.from([]),
    });
    return context.json({ id }, 201);
  });
}
