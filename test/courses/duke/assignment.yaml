task: solve
report:
  board: "{board}\n"
  valid: "{word}\n"
  total: ""
scheme: skills
