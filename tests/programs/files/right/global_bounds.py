shelf = [4, 8, 15, 16, 23, 42]
low = 0
high = len(shelf) - 1


def search(wanted):
    global low, high
    if low > high:
        return False
    mid = (low + high) // 2
    if shelf[mid] == wanted:
        return True
    if shelf[mid] < wanted:
        low = mid + 1
    else:
        high = mid - 1
    return search(wanted)
