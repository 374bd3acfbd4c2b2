def marks(secret, guess):
    spare = [s for s, g in zip(secret, guess) if s != g]
    row = ""
    for s, g in zip(secret, guess):
        if s == g:
            row += "G"
        elif g in spare:
            spare.remove(g)
            row += "Y"
        else:
            row += "-"
    return row


words = ["一心一意", "三心二意", "全心全意", "真心实意", "一五一十", "十全十美"]
while True:
    guess = words[0]
    answer = input(f"是{guess}吗？")
    words = [word for word in words if marks(word, guess) == answer]
