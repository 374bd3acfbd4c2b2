import random

secret = random.randint(1, 100)
for attempt in range(1, 8):
    guess = int(input(f"Guess {attempt}: enter a number from 1 to 100: "))
    if guess == secret:
        break
    print(guess, "is too", "low" if guess < secret else "high")
else:
    print("It was", secret)
