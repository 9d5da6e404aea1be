task: solve
game:
  minLength: 4
  points: length - 3
program:
  language: cpp
  input: arguments
scheme: skills
