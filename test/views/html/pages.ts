// The pages, drawn with the built stylesheet and script.
import { pageAssets } from '../../../client/assets.ts';
import * as forClass from '../../../views/html/marks/class-page.ts';
import * as forStudent from '../../../views/html/marks/feedback-page.ts';
import * as forRun from '../../../views/html/results/results-page.ts';

const assets = pageAssets();

export const classPage = (run) => forClass.classPage(run, assets);
export const feedbackPage = (run, student, options?) => forStudent.feedbackPage(run, student, assets, options);
export const resultsPage = (run, submissions) => forRun.resultsPage(run, submissions, assets);
