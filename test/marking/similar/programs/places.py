# A model-written answer to the exam, which looks up the place of each letter.
import sys


class Game:
    def __init__(self, text):
        self.letters = "".join(text.upper().split())
        self.places = {letter: divmod(index, 4) for index, letter in enumerate(self.letters)}

    def touch(self, one, other):
        (top, left), (bottom, right) = self.places[one], self.places[other]
        return max(abs(top - bottom), abs(left - right)) == 1

    def worth(self, guess):
        if len(guess) < 3 or len(set(guess)) != len(guess) or not set(guess) <= set(self.letters):
            return 0
        if not all(self.touch(one, other) for one, other in zip(guess, guess[1:])):
            return 0
        return {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}.get(len(guess), 11)


game = Game(open('board.txt').read())
out = ['Boggle board:', '']
out += [' '.join(game.letters[start:start + 4]) for start in range(0, 16, 4)]
out.append('')
guesses = [guess.strip().upper() for guess in open('words.txt') if guess.strip()]
for guess in guesses:
    points = game.worth(guess)
    out.append('Valid word: %s, score: %d.' % (guess, points) if points else 'Invalid word: %s.' % guess)
out += ['', 'Total score: %d.' % sum(map(game.worth, guesses))]
sys.stdout.write('\n'.join(out) + '\n')
