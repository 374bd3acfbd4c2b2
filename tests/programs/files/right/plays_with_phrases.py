low, high = 1, 100
guess = 50
reply = input("I bet it's 50! Is my guess higher, lower or spot on? ")
while reply != "spot on":
    if reply == "higher":
        high = guess - 1
        print(f"So {guess} was too much.", end=" ")
        guess = (low + high) // 2
        reply = input(f"How about {guess} then: ")
    elif reply == "lower":
        low = guess + 1
        guess = (low + high) // 2
        reply = input(f"Going up, to {guess}. And now? ")
    else:
        reply = input("Pardon? ")
