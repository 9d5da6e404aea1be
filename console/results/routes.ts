import { Hono } from 'hono';
import type { Services } from '../services.ts';
import { compareRoutes } from './compare/routes.ts';
import { pairRoutes } from './pairs/routes.ts';
import { sqlRoutes } from './sql/routes.ts';

export function resultRoutes(services: Services): Hono {
  return new Hono()
    .route('/', pairRoutes(services))
    .route('/', compareRoutes(services))
    .route('/', sqlRoutes(services));
}
