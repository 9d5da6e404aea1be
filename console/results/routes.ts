import { Hono } from 'hono';
import type { Services } from '../services.ts';

export function resultRoutes(_services: Services): Hono {
  return new Hono();
}
