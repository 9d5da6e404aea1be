preset: computer-boggle
game:
  points: length - 2
scheme: skills
