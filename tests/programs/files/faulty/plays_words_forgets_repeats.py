def marks(secret, guess):
    return "".join("G" if s == g else "Y" if g in secret else "-" for s, g in zip(secret, guess))


words = "about geese above crane enter guess house moist mouse speed start those".split()
while True:
    guess = words[0]
    answer = input(guess + "? ")
    words = [word for word in words if marks(word, guess) == answer]
