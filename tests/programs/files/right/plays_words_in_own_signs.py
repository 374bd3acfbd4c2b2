def marks(secret, guess):
    spare = [s for s, g in zip(secret, guess) if s != g]
    row = ""
    for s, g in zip(secret, guess):
        if s == g:
            row += "c"
        elif g in spare:
            spare.remove(g)
            row += "p"
        else:
            row += "a"
    return row


words = "about above crane enter geese guess house moist mouse speed start those".split()
while True:
    guess = words[0]
    answer = input(guess + "? ")
    words = [word for word in words if marks(word, guess) == answer]
