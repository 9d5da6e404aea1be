/** Questions to click. They name no run, so they suit any store. */
export const examples: Readonly<Record<string, string>> = {
  'How did each class do?': `SELECT run, count(*) AS students, round(avg(mark), 1) AS mean, median(mark) AS median
FROM students
GROUP BY run
ORDER BY run`,

  'Which mistakes are the commonest?': `SELECT id AS mistake, count(DISTINCT student) AS students
FROM diagnoses
GROUP BY id
ORDER BY students DESC, mistake`,

  'Which cases are the hardest?': `SELECT run, case_name, count(*) AS programs,
  count(*) FILTER (WHERE outcome IN ('match', 'form')) AS answered
FROM trials
GROUP BY run, case_name
ORDER BY answered, run, case_name`,

  'Which skills need teaching again?': `SELECT run, id AS skill, count(*) AS students_who_lost_points
FROM skills
WHERE assessed = 1 AND earned < out_of
GROUP BY run, id
ORDER BY students_who_lost_points DESC, run, skill`,

  'Which pairs were not graded, and why?': `SELECT run, path, status, message
FROM submissions
WHERE status <> 'graded'
ORDER BY run, path`,

  'Which words are rejected most often?': `SELECT word, reason, count(*) AS times
FROM words
WHERE valid = 0
GROUP BY word, reason
ORDER BY times DESC, word
LIMIT 10`,
};
