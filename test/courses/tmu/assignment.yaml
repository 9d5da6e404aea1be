task: solve
game:
  board: { rows: any, square: true }
  minLength: 1
  points: { 1: 1, 2: 2, 3: 4, 4: 6, 5: 9, 6: 12, 7: 16, 8: 20 }
report:
  board: ""
  valid: "{word} {score}\n"
  total: "Score: {total}\n"
program:
  language: python
  input: stdin
scheme: skills
