import { courseOf } from '../../../../assignment/course.ts';
import { type SkillId, skillMeaningsUnder } from '../../../../assignment/skills.ts';
import type { MarkedRun, MarkedStudent, SkillMark } from '../../../../marking/marks/marked-run.ts';
import { bar, figure, percentage } from '../../figures.ts';
import { type Content, type Html, html } from '../../html.ts';
import { programsThatRan } from './programs-that-ran.ts';
import { type LinkTo, linksTo } from './student-link.ts';

/** How the class did on each skill. A program that never ran says nothing of any skill, and is left out. */
export function skillRates({ students, settings }: MarkedRun, linkTo: LinkTo): Content {
  const meanings = skillMeaningsUnder(courseOf(settings));
  const whoRan = students.filter(({ results }) => results.length > 0);
  const lines = whoRan[0]?.skills
    ?.filter(({ outOf }) => outOf > 0)
    .map(({ id }) => skillLine(id, meanings[id], students, linkTo));
  if (!lines?.length) return false;
  return html`<section id="skills"><h2>Credit by skill</h2><div class="lines">${lines}</div>
    <p class="quiet">The share of each skill’s points earned by the ${programsThatRan(whoRan)}.</p></section>`;
}

function skillLine(id: SkillId, meaning: string, students: readonly MarkedStudent[], linkTo: LinkTo): Html {
  function skillOf({ results, skills }: MarkedStudent): SkillMark | undefined {
    return results.length > 0 ? skills?.find((skill) => skill.id === id) : undefined;
  }
  function group(title: string, belongs: (skill: SkillMark) => boolean): Content {
    const links = linksTo(students, linkTo, (student) => {
      const skill = skillOf(student);
      return skill !== undefined && belongs(skill);
    });
    return links.length > 0 && html`<h3>${title}: ${figure(links.length)}</h3><ul class="names">${links}</ul>`;
  }

  const marks = students.flatMap((student) => skillOf(student) ?? []);
  const earned = marks.reduce((sum, skill) => sum + skill.earned, 0);
  const outOf = marks.reduce((sum, skill) => sum + skill.outOf, 0);
  return html`<details><summary class="line"><span>${id}</span>${bar(earned, outOf)}
    <span class="number">${percentage(earned, outOf)}</span></summary><div class="inside">
    <p>For full credit, the program ${meaning}.</p>
    ${group('Lost points', (skill) => skill.assessed && skill.earned < skill.outOf)}
    ${group('Not assessed', (skill) => !skill.assessed)}</div></details>`;
}
