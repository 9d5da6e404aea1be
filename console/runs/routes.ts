import { Hono } from 'hono';
import { addressOf } from '../addresses.ts';
import { goTo } from '../frame/page.ts';
import { required } from '../frame/request.ts';
import type { Services } from '../services.ts';
import { deleteRoutes } from './delete-routes.ts';
import { kindOfRun } from './known-runs.ts';
import { listRoutes } from './list/routes.ts';
import { markAgainRoutes } from './mark-again/routes.ts';
import { newRunRoutes } from './new-run/routes.ts';

export function runRoutes(services: Services): Hono {
  return new Hono()
    .route('/', listRoutes(services))
    .route('/', newRunRoutes(services))
    .route('/', markAgainRoutes(services))
    .route('/', deleteRoutes(services))
    .get('/run', async (context) => {
      const run = required(context, 'run');
      const kind = await kindOfRun(services, run);
      return goTo(context, kind === 'class' ? addressOf.students(run) : addressOf.pairs(run));
    });
}
