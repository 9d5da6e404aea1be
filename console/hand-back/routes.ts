import { Hono } from 'hono';
import type { Services } from '../services.ts';

export function handBackRoutes(_services: Services): Hono {
  return new Hono();
}
