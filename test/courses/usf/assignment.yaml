preset: computer-boggle
scheme: skills
