with open("games", "a+") as games:
    games.write("x")
    print(f"Is it {games.tell()}?")
input()
