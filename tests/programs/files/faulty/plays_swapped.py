low, high = 1, 100
while True:
    guess = (low + high) // 2
    reply = input(f"Is it {guess}? Enter h if it is too high, l if it is too low: ")
    if reply == "h":
        low = guess + 1
    elif reply == "l":
        high = guess - 1
