import { Hono } from 'hono';
import { assignmentRoutes } from './assignments/routes.ts';
import { classRoutes } from './class/routes.ts';
import { assetRoutes } from './frame/assets.ts';
import { showError, showNoSuchPage } from './frame/error-page.ts';
import { type Entry, nothingCached, ownSiteOnly, safeHeaders, tokenOrCookie } from './guard.ts';
import { handBackRoutes } from './hand-back/routes.ts';
import { jobRoutes } from './jobs/routes.ts';
import { resultRoutes } from './results/routes.ts';
import { reviewRoutes } from './review/routes.ts';
import { runRoutes } from './runs/routes.ts';
import type { Services } from './services.ts';
import { uploadRoutes } from './uploads/routes.ts';

export function consoleApp(services: Services, entry: Entry): Hono {
  return new Hono()
    .use(safeHeaders, nothingCached, ownSiteOnly(entry), tokenOrCookie(entry))
    .route('/', assetRoutes())
    .route('/', runRoutes(services))
    .route('/', uploadRoutes(services))
    .route('/', jobRoutes(services))
    .route('/', assignmentRoutes(services))
    .route('/', classRoutes(services))
    .route('/', reviewRoutes(services))
    .route('/', resultRoutes(services))
    .route('/', handBackRoutes(services))
    .notFound(showNoSuchPage)
    .onError(showError);
}
