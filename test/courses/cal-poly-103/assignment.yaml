game:
  board: { rows: [4, 5], square: true }
  minLength: 2
  diagonals: false
report:
  valid: "Accepted {word} for {score}\n"
  invalid: "Rejected {word}\n"
program:
  language: java
scheme: skills
