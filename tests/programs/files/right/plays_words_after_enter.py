def marks(secret, guess):
    spare = [s for s, g in zip(secret, guess) if s != g]
    row = ""
    for s, g in zip(secret, guess):
        if s == g:
            row += "2"
        elif g in spare:
            spare.remove(g)
            row += "1"
        else:
            row += "0"
    return row


words = "about above crane enter geese guess house moist mouse speed start those".split()
input("Press enter to start")
while True:
    guess = words[0]
    print("I try", guess)
    answer = input("Colours: ")
    words = [word for word in words if marks(word, guess) == answer]
