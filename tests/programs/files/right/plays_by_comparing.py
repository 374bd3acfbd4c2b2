low, high = 1, 100
while low < high:
    mid = (low + high) // 2
    if input(f"Is your number greater than {mid}? (y/n) ") == "y":
        low = mid + 1
    else:
        high = mid
print("Your number is", low)
