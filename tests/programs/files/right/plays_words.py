def marks(secret, guess):
    spare = [s for s, g in zip(secret, guess) if s != g]
    row = ""
    for s, g in zip(secret, guess):
        if s == g:
            row += "g"
        elif g in spare:
            spare.remove(g)
            row += "y"
        else:
            row += "b"
    return row


words = "about above crane enter geese guess house moist mouse speed start those".split()
print("Think of a five-letter word.")
while True:
    guess = words[0]
    answer = input(f"My guess is {guess.upper()}. Enter the color of every place: ")
    words = [word for word in words if marks(word, guess) == answer]
