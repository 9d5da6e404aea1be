// The console's pages of a class of 1,000 students, against those of a class of 10, each just as `mark` stored it.
// The first page is the first request that a new server gets. Each figure is the median of seven servers.
import { join } from 'node:path';
import { writeCases } from './cases.ts';
import { markLargeClass } from './large-class.ts';
import { scratchFolder, target } from './measure.ts';
import { timePages } from './new-servers.ts';

const STUDENTS = Number(process.env.BOGGLE_BENCH_STUDENTS ?? 1000);

/** In the order in which each server is asked. */
const pages = {
  'first page': '/students?run=exam',
  'first page again': '/students?run=exam',
  'sorted by mark': '/students?run=exam&sort=mark',
  'one student': '/student?run=exam&student=s1',
  'the next student': '/student?run=exam&student=s2',
  overview: '/overview?run=exam',
};

export async function run(): Promise<void> {
  const folder = scratchFolder();
  writeCases(folder, 'scheme: skills\n');
  const smallStore = await markLargeClass(Math.ceil(STUDENTS / 100), join(folder, 'cases'));
  const largeStore = await markLargeClass(STUDENTS, join(folder, 'cases'));

  const ratio = await timePages({ data: smallStore, pages }, { data: largeStore, pages }, `${STUDENTS} students`);
  target("the first page, times the small class's", ratio, { atMost: 3 });
}
