# A made-up course that judges a list, and then finds the words that the list missed.
task: both
game: { diagonals: false }
report:
  board: ""
  valid: "{word} is accepted: {score}\n"
  invalid: "{word} is rejected\n"
  total: "You scored {total}\n"
  missed: "You missed {word}: {score}\n"
  missedTotal: "I scored {total}\n"
program: { language: python, input: arguments }
scheme: skills
