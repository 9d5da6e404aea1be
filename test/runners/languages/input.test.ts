import { languageIds } from '../../../assignment/course.ts';
import { describeInput } from './input.ts';

for (const language of languageIds) describeInput(language, 'native');
