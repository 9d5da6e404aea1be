preset: princeton
scheme: skills
