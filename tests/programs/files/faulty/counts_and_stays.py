def find(items, target):
    low, high, steps = 0, len(items) - 1, 0
    mid = high // 2
    while low <= high:
        if items[mid] == target:
            return mid
        if items[mid] < target:
            low = mid
        else:
            high = mid - 1
        mid = (low + high) // 2
        steps += 1
    return -1
