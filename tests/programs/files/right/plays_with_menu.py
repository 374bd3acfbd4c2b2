import os
import time

print("=== Guess 2.0 ===")
while (choice := input("1) Rules\n2) Play\n3) Quit\nChoose 1-3: ")) != "2":
    if choice == "3":
        raise SystemExit
    print("I need at most 7 guesses.")
input("Think of a number between 0 and 50, then press Enter.")
low, high, tries = 0, 50, 0
while True:
    os.system("cls")
    time.sleep(1)
    tries += 1
    guess = (low + high) // 2
    print(f"Guess {tries}: {guess}")
    print(f"({high - low + 1} numbers are left)")
    reply = input("[1] too low  [2] too high  [3] right > ")
    if reply == "3":
        break
    if reply == "1":
        low = guess + 1
    elif reply == "2":
        high = guess - 1
