import random

while input(f"Is it {random.randint(1, 100)}? ") != "correct":
    pass
