low, high = 1, 100
while True:
    guess = (low + high) // 2
    print("My guess is", guess)
    if input("Am I right? (yes/no) ").lower() == "yes":
        break
    while (hint := input(f"Is yours bigger or smaller than {guess}? ")) not in ("big", "small"):
        print("Say big or small.")
    if hint == "big":
        low = guess + 1
    else:
        high = guess - 1
