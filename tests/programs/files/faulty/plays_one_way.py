print("Think of a number up to 100")
low, high = 1, 100
while True:
    guess = (low + high) // 2
    reply = input(f"Is it {guess}? ")
    if reply == "higher":
        low = guess + 1
    elif reply == "lower":
        hihg = guess - 1
