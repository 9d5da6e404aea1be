import { Hono } from 'hono';
import type { Services } from '../services.ts';
import { decidingRoutes } from './deciding/routes.ts';
import { historyRoutes } from './history/routes.ts';
import { showReviewList } from './review-page.ts';
import { sameMistakeRoutes } from './same-mistake/routes.ts';
import { showStudent } from './student/student-page.ts';

export function reviewRoutes(services: Services): Hono {
  const { client } = services;
  return new Hono()
    .get('/review', (context) => showReviewList(context, services))
    .get('/student', (context) => showStudent(context, client))
    .route('/', decidingRoutes(client))
    .route('/', sameMistakeRoutes(client))
    .route('/', historyRoutes(services));
}
