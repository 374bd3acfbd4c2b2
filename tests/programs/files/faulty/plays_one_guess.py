low, high = 1, 100
guess = (low + high) // 2
while True:
    reply = input(f"Is it {guess}? ")
    if reply == "higher":
        low = guess + 1
    elif reply == "lower":
        high = guess - 1
