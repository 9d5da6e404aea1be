game:
  reuseCells: true
scheme: skills
