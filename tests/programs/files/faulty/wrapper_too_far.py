def go(items, target, low, high):
    if low > high:
        return -1
    mid = (low + high) // 2
    if items[mid] == target:
        return mid
    if items[mid] < target:
        return go(items, target, mid + 1, high)
    return go(items, target, low, mid - 1)


def search(items, target):
    return go(items, target, 0, len(items))
